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
#include "players/player.hpp"
#include "players/registry.hpp"
#include "players/root_ratings.hpp"
#include "players/selective_tree.hpp"
#include "players/trained_judge.hpp"
#include "search/alpha_beta.hpp"
#include "search/deepening.hpp"
#include "search/perft.hpp"

namespace parlour::players {

/// The player of any two-seat game with nothing hidden. `Traits` gives its `Game`, `Oracle`, `Weights`, a
/// `Judge` for each instruction set, its `levels`, its `FullStrength` as a base, and how it writes moves.
template <typename Traits>
class BoardPlayer final : public Player {
public:
    using Game = typename Traits::Game;
    using Oracle = typename Traits::Oracle;

    explicit BoardPlayer(Game game) : game_(std::move(game)) {}

    /// `PlayerType::seat`.
    static Result<std::unique_ptr<Player>> seat(const RuleOptions& options, std::string_view words,
                                                std::string_view moves) {
        const auto setup = read_board_setup(words, Traits::rules(options));
        auto game = setup ? Game::start(*setup) : setup.error();
        if (!game) {
            return game.error();
        }
        if (const auto played = game->play_all(Traits::split_moves(moves)); !played) {
            return played.error();
        }
        return std::unique_ptr<Player>(std::make_unique<BoardPlayer>(*std::move(game)));
    }

    /// `PlayerType::check_weights`.
    static Result<void> check_weights(std::string_view text) { return typename Traits::Weights().read(text); }

    Facts facts() const override { return Facts::of(game_); }
    std::vector<std::string> diagram() const override { return game_.diagram(); }

    std::optional<std::string> view(Seat seat) const override {
        return number_of(seat) <= game_.seats() ? std::optional(game_.view(seat)) : std::nullopt;
    }

    Result<std::vector<std::string>> choices() const override { return game_.legal_moves(); }

    Result<std::vector<std::string>> read_choices(std::string_view text) const override {
        return read_alternatives(game_, Traits::split_moves(text));
    }

    std::optional<std::string> book_move(const std::vector<std::string>& moves,
                                         std::string_view seed) const override {
        std::vector<search::RootMove> known = root_moves(moves);
        std::erase_if(known, [this](search::RootMove move) {
            return !is_in_book<Traits>(Traits::book(), game_.now(), Move(move.code));
        });
        if (known.empty()) {
            return std::nullopt;
        }
        return Traits::text_of(Move(Random(luck(seed)).pick(known).code), game_.turn());
    }

    std::optional<std::string> table_value(const tables::Library& library) const override {
        return game_.outcome() ? std::nullopt : Oracle::describe(library, game_);
    }

    std::vector<Finding> think(const Task& task) const override {
        return task.style.is_full_strength() ? think_at_full_strength(task) : think_at_level(task);
    }

    Result<std::vector<PerftCount>> perft(int depth, search::Control& control,
                                          InstructionSet instruction_set) const override {
        return with_cpu(instruction_set, [&]<typename Cpu>(Cpu /*cpu*/) {
            using Position = typename Traits::template Judge<Cpu>::Position;
            search::Pacer pacer(control);
            search::Perft<Position, Cpu> counter(past(), pacer);
            std::vector<PerftCount> counts;
            for (const Move move : game_.choices()) {
                counts.push_back({Traits::text_of(move, game_.turn()),
                                  counter.count(Position(game_.now()).after(move), {depth - 1})});
            }
            return counts;
        });
    }

private:
    using Move = typename Traits::template Judge<portable::Cpu>::Position::Move;

    /// Sizes a level's own hash table.
    static constexpr search::Nodes nodes_per_bucket = 64;

    search::Past past() const { return {game_.recent_keys(), game_.setup().rules.repetitions.value_or(3)}; }

    /// A pruned search could miss a mate that was asked for.
    static bool uses_network(const Task& task) {
        return task.style.is_full_strength() && !task.control.limits().mate_plies;
    }

    /// All that a weak level's slips, `Variety` and the choice from the book depend on.
    std::uint64_t luck(std::string_view seed) const {
        return hash_combine(hash_combine(hash_text(seed), game_.plies_played()), game_.now().key());
    }

    std::vector<search::RootMove> root_moves(const std::vector<std::string>& wanted) const {
        std::vector<search::RootMove> moves;
        // Both lists are in the game's order.
        for (const Move move : game_.choices()) {
            if (moves.size() < wanted.size() && Traits::text_of(move, game_.turn()) == wanted[moves.size()]) {
                moves.push_back({move.code()});
            }
        }
        return moves;
    }

    void add_variety(search::Plan& plan, const Style& style, VarietyMargins widest) const {
        if (style.variety > 0) {
            vary(plan.moves, variety_margin(style.variety, widest.at(game_.plies_played())),
                 luck(style.seed));
        }
    }

    std::vector<Finding> think_at_full_strength(const Task& task) const {
        const Style& style = task.style;
        search::Plan plan{.moves = root_moves(task.moves),
                          .variations = static_cast<std::size_t>(style.multi_pv),
                          .threads = style.threads,
                          .aspires = true,
                          .uses_unfinished_iteration = true};
        add_variety(plan, style, Traits::full_variety);
        std::optional<search::Claims> claims;
        if (plan.threads > 1 && style.transposition) {
            claims.emplace();
        }
        RootRatings ratings;
        if (task.tables != nullptr && uses_network(task)) {
            ratings = RootRatings(Oracle::rate(*task.tables, game_, plan.moves));
            task.control.count_table_hits(ratings.is_empty() ? 0 : std::ssize(plan.moves));
            ratings.shape(plan);
        }
        const auto findings_of = [&](std::span<const search::Variation> variations) {
            std::vector<Finding> findings = describe(ratings.amended(variations), task);
            findings.resize(std::min<std::size_t>(findings.size(), style.multi_pv));
            return findings;
        };
        plan.report = [&](std::span<const search::Variation> variations) {
            task.report(findings_of(variations));
        };
        return findings_of(run(plan, task, {task.memory, task.generation}, claims ? &*claims : nullptr,
                               Oracle(task.tables, !ratings.is_empty())));
    }

    /// The level chooses its move first, and any further lines come from a search of their own, so that
    /// `MultiPV` cannot change the move.
    std::vector<Finding> think_at_level(const Task& task) const {
        const Style& style = task.style;
        search::Plan plan{.moves = root_moves(task.moves)};
        const std::size_t rank_to_play = apply_level(plan, Traits::levels, style, luck(style.seed));
        add_variety(plan, style, Traits::level_variety);
        std::vector<search::Table::Bucket> buckets(plan.nodes / nodes_per_bucket);
        const search::Table table(std::as_writable_bytes(std::span(buckets)), 0);
        plan.report = [&](std::span<const search::Variation> variations) {
            task.report(describe(variations.subspan(rank_to_play, 1), task));
        };
        std::vector lines{run(plan, task, table)[rank_to_play]};

        search::Plan others{
            .moves = root_moves(task.moves),
            .variations = static_cast<std::size_t>(style.multi_pv - 1),
            .depth = lines.front().depth,
            .nodes = plan.nodes * std::min<search::Nodes>(style.multi_pv, std::ssize(task.moves))};
        std::erase_if(others.moves,
                      [&](search::RootMove move) { return move.code == lines.front().line[0]; });
        if (others.variations > 0 && !others.moves.empty()) {
            std::ranges::copy(run(others, task, table), std::back_inserter(lines));
        }
        return describe(lines, task);
    }

    std::vector<search::Variation> run(search::Plan& plan, const Task& task, search::Table table,
                                       search::Claims* claims = nullptr,
                                       Oracle oracle = {nullptr, false}) const {
        plan.make_tree = [&](search::Pacer& pacer) {
            return with_cpu(task.style.instruction_set, [&]<typename Cpu>(Cpu /*cpu*/) {
                return make_tree<Cpu>(task, task.style.transposition ? table : search::Table(), claims,
                                      oracle, pacer);
            });
        };
        return search::deepen(plan, task.control);
    }

    template <typename Cpu>
    std::unique_ptr<search::Tree> make_tree(const Task& task, search::Table table, search::Claims* claims,
                                            Oracle oracle, search::Pacer& pacer) const {
        if (uses_network(task)) {
            using Trained = typename Traits::template TrainedJudge<Cpu>;
            using Judge = Informed<Trained, Oracle>;
            return make_selective_tree<Traits, Cpu>(
                search::Root<Judge>{.position = typename Judge::Position(game_.now()),
                                    .past = past(),
                                    .judge = {Trained(Traits::network()), oracle},
                                    .table = table,
                                    .claims = claims},
                pacer);
        }
        using Judge = typename Traits::template Judge<Cpu>;
        typename Traits::Weights weights;
        static_cast<void>(weights.read(task.style.weights));
        return std::make_unique<search::AlphaBeta<Judge, Cpu, search::Mode::exact>>(
            search::Root<Judge>{.position = typename Judge::Position(game_.now()),
                                .past = past(),
                                .judge = Judge(weights),
                                .table = table,
                                .claims = claims,
                                .capture_plies = task.style.is_full_strength() ? Traits::capture_plies
                                                                               : Traits::level_capture_plies,
                                .is_proof = task.control.limits().mate_plies.has_value()},
            pacer);
    }

    std::vector<Finding> describe(std::span<const search::Variation> variations, const Task& task) const {
        const int scale = uses_network(task) ? Traits::score_scale : 1;
        std::vector<Finding> findings;
        for (const auto& [depth, deepest, score, line] : variations) {
            Finding finding{.depth = depth.value, .selective_depth = deepest.value, .score = score.value};
            if (!search::is_decisive(score)) {
                finding.score = std::clamp(scale * score.value, 1 - search::winning_cycle.value,
                                           search::winning_cycle.value - 1);
            } else if (search::is_mate(score)) {
                finding.mate_plies = score > 0 ? search::plies_to_mate(score) : -search::plies_to_mate(score);
            }
            Seat mover = game_.turn();
            for (const search::MoveCode code : line) {
                finding.pv.push_back(Traits::text_of(Move(code), mover));
                mover = opponent_of(mover);
            }
            findings.push_back(std::move(finding));
        }
        return findings;
    }

    Game game_;
};

}  // namespace parlour::players
