#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

#include "base/cpu.hpp"
#include "base/hash.hpp"
#include "base/random.hpp"
#include "players/board_position.hpp"
#include "players/book.hpp"
#include "players/levels.hpp"
#include "players/network_evaluator.hpp"
#include "players/player.hpp"
#include "players/registry.hpp"
#include "players/selective_tree.hpp"
#include "players/tablebase_ranks.hpp"
#include "players/weights.hpp"
#include "search/alpha_beta.hpp"
#include "search/deepening.hpp"
#include "search/perft.hpp"

namespace parlour::players {

/// The player of any two-seat game with nothing hidden. `Traits` gives its `Game`, `TablebaseProbe`,
/// `Weights`, an `Evaluator` for each instruction set, its `levels` and `rungs`, its `FullStrength` as a
/// base, and how it writes moves.
template <typename Traits>
class BoardPlayer final : public RefereePlayer {
public:
    using Game = typename Traits::Game;
    using TablebaseProbe = typename Traits::TablebaseProbe;
    using Knowledge = typename Traits::Knowledge;

    BoardPlayer(Game game, Knowledge knowledge)
        : RefereePlayer(Traits::game_type()), game_(std::move(game)), knowledge_(knowledge) {}

    /// `PlayerType::seat`.
    static Result<std::unique_ptr<Player>> seat(const Rules& rules, std::string_view words,
                                                std::string_view moves) {
        const auto setup = read_board_setup(words, rules);
        auto game = setup ? Game::start(*setup) : setup.error();
        if (!game) {
            return game.error();
        }
        if (const auto played = game->play_all(Traits::game_type().split_moves(moves)); !played) {
            return played.error();
        }
        const auto knowledge = Traits::knowledge(*RuleSet::of(Traits::game_type(), game->setup().rules));
        if (!knowledge) {
            return knowledge.error();
        }
        return std::unique_ptr<Player>(std::make_unique<BoardPlayer>(*std::move(game), *knowledge));
    }

    /// `PlayerType::check_weights`.
    static Result<void> check_weights(std::string_view text) { return Tunables().read(text); }

    /// `PlayerType::network_kind`.
    static LearntKind network_kind(const RuleSet& rules) {
        return LearntKind::network<Traits::Encoder::shape>(rules.game().name);
    }

    std::optional<std::string> view(Seat seat) const override {
        return number_of(seat) <= game_.seats() ? std::optional(game_.view(seat)) : std::nullopt;
    }

    Result<std::vector<std::string>> choices() const override { return game_.legal_moves(); }

    Result<std::vector<std::string>> read_choices(std::string_view text) const override {
        return read_alternatives(game_, Traits::game_type().split_moves(text));
    }

    std::vector<std::string> book_moves(const std::vector<std::string>& moves,
                                        const SearchOptions& options) const override {
        const Book book = options.book.value_or(knowledge_.book);
        std::vector<std::string> known;
        for (const search::RootMove move : root_moves(moves)) {
            if (is_in_book<Traits>(book, PortablePosition(game_.now()), Move(move.code))) {
                known.push_back(Traits::text_of(game_, Move(move.code), game_.turn()));
            }
        }
        return known;
    }

    std::optional<std::string> book_move(const std::vector<std::string>& moves,
                                         const SearchOptions& options) const override {
        const std::vector<std::string> known = book_moves(moves, options);
        return known.empty() ? std::nullopt : std::optional(Random(luck(options.seed)).pick(known));
    }

    std::size_t stage() const override {
        const std::size_t stalls = game_.now().quiet_plies() / Traits::stalled_plies;
        return stalls == 0 ? Traits::stage_of(game_) : std::min(lively_stages + stalls, stage_count) - 1;
    }

    std::optional<std::string> table_value(const tables::Tablebase& tablebase) const override {
        return game_.outcome() ? std::nullopt : TablebaseProbe::describe(tablebase, game_);
    }

    std::vector<ScoredLine> think(const Task& task) const override {
        return task.options.is_full_strength() ? think_at_full_strength(task) : think_at_level(task);
    }

    Result<std::vector<PerftCount>> perft(int depth, search::Control& control,
                                          InstructionSet instruction_set) const override {
        return with_cpu(instruction_set, [&]<typename Cpu>(Cpu /*cpu*/) {
            using Position = typename Traits::template Evaluator<Cpu>::Position;
            search::Pacer pacer(control);
            search::Perft<Position, Cpu> counter(past(), pacer);
            std::vector<PerftCount> counts;
            for (const auto choice : game_.choices()) {
                const Move move(choice.code());
                counts.push_back({Traits::text_of(game_, move, game_.turn()),
                                  counter.count(Position(game_.now()).after(move), {depth - 1})});
            }
            return counts;
        });
    }

private:
    const Referee& referee() const override { return game_; }

    using PortableEvaluator = typename Traits::template Evaluator<portable::Cpu>;
    using PortablePosition = typename PortableEvaluator::Position;
    using Move = typename PortablePosition::Move;
    using Moves = typename PortablePosition::Moves;

    /// What the `Weights` option sets.
    struct Tunables {
        typename Traits::Weights evaluation;
        search::Pruning pruning = Traits::pruning;
        int contempt = Traits::contempt;

        /// The text has been checked.
        static Tunables of(const SearchOptions& options) {
            Tunables tunables;
            static_cast<void>(tunables.read(options.weights));
            return tunables;
        }

        Result<void> read(std::string_view text) {
            std::vector<Term> terms = evaluation.terms();
            std::ranges::copy(terms_of(pruning), std::back_inserter(terms));
            terms.push_back({"search.contempt", &contempt, -30, 30});
            return read_weights(text, terms);
        }
    };

    /// What a search has to work with.
    struct Means {
        Sight sight;
        search::TranspositionTable table;
        search::Claims* claims = nullptr;
        TablebaseProbe probe{nullptr, false};
        search::Contempt contempt;
    };

    /// Sizes a level's own hash table.
    static constexpr search::Nodes nodes_per_bucket(Sight sight) { return sight == Sight::network ? 8 : 64; }

    search::GameHistory past() const {
        return {game_.recent_keys(), game_.setup().rules.repetitions.value_or(3)};
    }

    const typename Traits::Network& network_for(const SearchOptions& options) const {
        return options.network.empty()
                   ? *knowledge_.network
                   : *reinterpret_cast<const typename Traits::Network*>(options.network.data());
    }

    /// A pruned search could miss a mate that was asked for.
    static Sight sight_for(const Task& task, Sight wanted = Sight::network) {
        return task.control.limits().mate_plies ? Sight::classical : wanted;
    }

    /// Only a move that is played against the clock has any: every other search may be someone's analysis.
    search::Contempt contempt_for(const Task& task) const {
        const search::Limits& limits = task.control.limits();
        const bool presses = !task.options.analyses && task.options.multi_pv == 1 &&
                             (limits.clock || limits.move_time) && !limits.infinite && !limits.mate_plies;
        return {presses ? Tunables::of(task.options).contempt : 0, index_of(game_.turn())};
    }

    /// All that a weak level's slips, `Variety` and the choice from the book depend on.
    std::uint64_t luck(std::string_view seed) const {
        return hash_combine(hash_combine(hash_text(seed), game_.plies_played()), game_.now().key());
    }

    std::vector<search::RootMove> root_moves(const std::vector<std::string>& wanted) const {
        std::vector<search::RootMove> moves;
        // Both lists are in the game's order.
        for (const auto choice : game_.choices()) {
            const Move move(choice.code());
            if (moves.size() < wanted.size() &&
                Traits::text_of(game_, move, game_.turn()) == wanted[moves.size()]) {
                moves.push_back({move.code()});
            }
        }
        return moves;
    }

    void add_variety(search::Plan& plan, const SearchOptions& options, VarietyMargins widest,
                     int lead = 0) const {
        if (options.variety > 0) {
            vary(plan.moves, variety_margin(options.variety, widest.at(game_.plies_played(), lead)),
                 luck(options.seed));
        }
    }

    /// The mover's score after a glance, where `Variety` has a use for it.
    int lead_for_variety(const Task& task) const {
        if (task.options.variety == 0 || !VarietyMargins::counts_lead(game_.plies_played())) {
            return 0;
        }
        search::Plan glance{.moves = root_moves(task.moves), .depth = {2}};
        const search::Score score = run(glance, task, {sight_for(task)}).front().score;
        return search::is_decisive(score) ? 0 : score.value;
    }

    std::vector<ScoredLine> think_at_full_strength(const Task& task) const {
        const SearchOptions& options = task.options;
        search::Plan plan{.moves = root_moves(task.moves),
                          .variations = static_cast<std::size_t>(options.multi_pv),
                          .threads = options.threads,
                          .stride = Traits::stride,
                          .uses_unfinished_iteration = true};
        add_variety(plan, options, Traits::full_variety, lead_for_variety(task));
        std::optional<search::Claims> claims;
        if (plan.threads > 1 && options.transposition) {
            claims.emplace();
        }
        const Sight sight = sight_for(task);
        TablebaseRanks ratings;
        if (task.tables != nullptr && sight == Sight::network) {
            ratings = TablebaseRanks(TablebaseProbe::rate(*task.tables, game_, plan.moves));
            task.control.count_table_hits(ratings.is_empty() ? 0 : std::ssize(plan.moves));
            ratings.shape(plan);
        }
        const search::Contempt contempt = contempt_for(task);
        const auto lines_of = [&](std::span<const search::RootLine> variations) {
            std::vector<ScoredLine> scored_lines = describe(
                ratings.amended(impartial(variations, contempt, options)), task, sight, ratings.is_exact());
            scored_lines.resize(std::min<std::size_t>(scored_lines.size(), options.multi_pv));
            return scored_lines;
        };
        plan.report = [&](std::span<const search::RootLine> variations) {
            task.report(lines_of(variations));
        };
        return lines_of(run(plan, task,
                            {.sight = sight,
                             .table = {task.memory, task.generation},
                             .claims = claims ? &*claims : nullptr,
                             .probe = {task.tables, !ratings.is_empty()},
                             .contempt = contempt}));
    }

    std::vector<search::RootLine> impartial(std::span<const search::RootLine> variations,
                                            search::Contempt contempt, const SearchOptions& options) const {
        const typename Traits::template NetworkEvaluator<portable::Cpu> evaluator(network_for(options),
                                                                                  options.instruction_set);
        std::vector<search::RootLine> lines(variations.begin(), variations.end());
        for (search::RootLine& variation : lines) {
            PortablePosition end(game_.now());
            for (const search::MoveCode code : variation.line) {
                end = end.after(Move(code));
            }
            variation.score = contempt.removed_from(variation.score, evaluator, end,
                                                    {static_cast<int>(variation.line.size())});
        }
        return lines;
    }

    /// The level chooses its move first, and any further lines come from a search of their own, so that
    /// `MultiPV` cannot change the move.
    std::vector<ScoredLine> think_at_level(const Task& task) const {
        const SearchOptions& options = task.options;
        search::Plan plan{.moves = root_moves(task.moves)};
        const Handicap handicap =
            apply_level(plan, Traits::levels, Traits::rungs, options, luck(options.seed));
        const Sight sight = sight_for(task, handicap.sight);
        for (const Move capture : handicap.greed > 0 ? PortablePosition(game_.now()).captures() : Moves()) {
            for (search::RootMove& move : plan.moves) {
                move.bonus += move.code == capture.code() ? handicap.greed : 0;
            }
        }
        const VarietyMargins widest = sight == Sight::network ? Traits::full_variety : Traits::level_variety;
        // Games that slips already part need less, and a whole margin would cost more on top of them.
        add_variety(plan, options, handicap.slips ? widest.quartered() : widest);
        std::vector<search::TranspositionTable::Bucket> buckets(plan.nodes / nodes_per_bucket(sight));
        const search::TranspositionTable table(std::as_writable_bytes(std::span(buckets)), 0);
        plan.report = [&](std::span<const search::RootLine> variations) {
            task.report(describe(variations.subspan(handicap.rank_to_play, 1), task, sight));
        };
        std::vector lines{run(plan, task, {sight, table})[handicap.rank_to_play]};

        search::Plan others{
            .moves = root_moves(task.moves),
            .variations = static_cast<std::size_t>(options.multi_pv - 1),
            .depth = lines.front().depth,
            .nodes = plan.nodes * std::min<search::Nodes>(options.multi_pv, std::ssize(task.moves))};
        std::erase_if(others.moves,
                      [&](search::RootMove move) { return move.code == lines.front().line[0]; });
        if (others.variations > 0 && !others.moves.empty()) {
            std::ranges::copy(run(others, task, {sight, table}), std::back_inserter(lines));
        }
        return describe(lines, task, sight);
    }

    std::vector<search::RootLine> run(search::Plan& plan, const Task& task, Means means) const {
        if (!task.options.transposition) {
            means.table = {};
        }
        plan.make_tree = [&](search::Pacer& pacer) {
            const InstructionSet set = task.options.instruction_set;
            if (means.sight == Sight::network) {
                return with_widest_cpu(set, [&]<typename Cpu>(Cpu /*cpu*/) {
                    return make_network_tree<Cpu>(task, means, pacer);
                });
            }
            return with_cpu(
                set, [&]<typename Cpu>(Cpu /*cpu*/) { return make_exact_tree<Cpu>(task, means, pacer); });
        };
        return search::deepen(plan, task.control);
    }

    template <typename Cpu>
    std::unique_ptr<search::Tree> make_network_tree(const Task& task, const Means& means,
                                                    search::Pacer& pacer) const {
        using Trained = typename Traits::template NetworkEvaluator<Cpu>;
        using Evaluator = WithTablebase<Trained, TablebaseProbe>;
        return make_selective_tree<Traits, Cpu>(
            search::Root<Evaluator>{
                .position = typename Evaluator::Position(game_.now()),
                .past = past(),
                .evaluator = {Trained(network_for(task.options), task.options.instruction_set), means.probe},
                .table = means.table,
                .claims = means.claims,
                .contempt = means.contempt},
            pacer, Tunables::of(task.options).pruning);
    }

    template <typename Cpu>
    std::unique_ptr<search::Tree> make_exact_tree(const Task& task, const Means& means,
                                                  search::Pacer& pacer) const {
        using Evaluator = typename Traits::template Evaluator<Cpu>;
        const int capture_plies =
            task.options.is_full_strength() ? Traits::capture_plies : Traits::level_capture_plies;
        return std::make_unique<search::AlphaBeta<Evaluator, Cpu, search::Mode::exact>>(
            search::Root<Evaluator>{.position = typename Evaluator::Position(game_.now()),
                                    .past = past(),
                                    .evaluator = Evaluator(Tunables::of(task.options).evaluation),
                                    .table = means.table,
                                    .claims = means.claims,
                                    .capture_plies = means.sight == Sight::naive ? 0 : capture_plies,
                                    .is_proof = task.control.limits().mate_plies.has_value()},
            pacer);
    }

    Chances chances_at(int score, Sight sight, bool is_exact) const {
        if (search::is_decisive({score})) {
            return Chances::sure_of(score > 0 ? Verdict::win : Verdict::loss);
        }
        const auto& fitted = FittedChances::of(Traits::game_type().name, *game_.setup().rules.variant);
        return is_exact ? Chances::sure_of(Verdict::draw)
                        : (sight == Sight::network ? fitted.network : fitted.classical)[stage()].at(score);
    }

    /// `is_exact` if the scores are those of the endgame tables.
    std::vector<ScoredLine> describe(std::span<const search::RootLine> variations, const Task& task,
                                     Sight sight, bool is_exact = false) const {
        const int scale = sight == Sight::network ? Traits::score_scale : 1;
        std::vector<ScoredLine> scored_lines;
        for (const auto& [depth, deepest, score, line] : variations) {
            ScoredLine scored{.depth = depth.value, .selective_depth = deepest.value, .score = score.value};
            if (!search::is_decisive(score)) {
                scored.score = std::clamp(scale * score.value, 1 - search::winning_cycle.value,
                                          search::winning_cycle.value - 1);
            } else if (search::is_mate(score)) {
                scored.mate_plies = score > 0 ? search::plies_to_mate(score) : -search::plies_to_mate(score);
            }
            if (task.options.shows_chances) {
                scored.chances = chances_at(scored.score, sight, is_exact);
            }
            Seat mover = game_.turn();
            for (const search::MoveCode code : line) {
                scored.pv.push_back(Traits::text_of(game_, Move(code), mover));
                mover = opponent_of(mover);
            }
            scored_lines.push_back(std::move(scored));
        }
        return scored_lines;
    }

    Game game_;
    Knowledge knowledge_;
};

}  // namespace parlour::players
