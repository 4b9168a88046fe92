#pragma once

#include <algorithm>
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
        const Style& style = task.style;
        search::Plan plan{.moves = root_moves(task.moves),
                          .variations = static_cast<std::size_t>(style.multi_pv)};
        std::size_t rank_to_play = 0;
        std::vector<search::Table::Bucket> own_table;
        search::Table table;
        std::optional<search::Claims> claims;
        RootRatings ratings;
        if (style.is_full_strength()) {
            plan.threads = style.threads;
            if (plan.threads > 1 && style.transposition) {
                claims.emplace();
            }
            plan.aspires = plan.uses_unfinished_iteration = true;
            table = {task.memory, task.generation};
            if (task.tables != nullptr && uses_network(task)) {
                ratings = RootRatings(Oracle::rate(*task.tables, game_, plan.moves));
                task.control.count_table_hits(ratings.is_empty() ? 0 : std::ssize(plan.moves));
                ratings.shape(plan);
            }
        } else {
            rank_to_play = apply_level(plan, Traits::levels, style, luck(style.seed));
            own_table.resize(plan.nodes / nodes_per_bucket);
            table = {std::as_writable_bytes(std::span(own_table)), 0};
        }
        const int scale = uses_network(task) ? Traits::score_scale : 1;
        const auto findings_of = [&](std::span<const search::Variation> variations) {
            return describe(ratings.amended(variations), rank_to_play, style.multi_pv, scale);
        };
        plan.report = [&](std::span<const search::Variation> variations) {
            task.report(findings_of(variations));
        };
        plan.make_tree = [&](search::Pacer& pacer) {
            return with_cpu(style.instruction_set, [&]<typename Cpu>(Cpu /*cpu*/) {
                return make_tree<Cpu>(task, style.transposition ? table : search::Table(),
                                      claims ? &*claims : nullptr, Oracle(task.tables, !ratings.is_empty()),
                                      pacer);
            });
        };
        return findings_of(search::deepen(plan, task.control));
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

    /// All that a weak level's slips, and the choice from the book, depend on.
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

    std::vector<Finding> describe(std::span<const search::Variation> variations, std::size_t rank_to_play,
                                  int most, int scale) const {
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
            findings.insert(findings.size() == rank_to_play ? findings.begin() : findings.end(),
                            std::move(finding));
        }
        findings.resize(std::min<std::size_t>(findings.size(), most));
        return findings;
    }

    Game game_;
};

}  // namespace parlour::players
