#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/cpu.hpp"
#include "players/network_evaluator.hpp"
#include "players/selective_tree.hpp"
#include "search/alpha_beta.hpp"
#include "search/deepening.hpp"

namespace parlour::train {

/// Full strength's search on one thread, with any network. It remembers its earlier searches.
template <typename Game>
class Searcher {
public:
    using Position = typename Game::Position;
    using Network = typename Game::Network;

    Searcher(const Network& network, search::Nodes longest_search, search::Contempt contempt = {})
        : network_(network), contempt_(contempt), memory_(std::min<search::Nodes>(longest_search, 1 << 18)) {}

    /// The best of these moves, in order. The search ends with the iteration in which it passes `nodes`. A
    /// cycle ends the game at its second occurrence.
    std::vector<search::RootLine> best_moves(const Position& position, const typename Position::Moves& moves,
                                             std::span<const std::uint64_t> keys, search::Nodes nodes,
                                             std::size_t count = 1) {
        std::vector<search::RootMove> equals;
        for (const auto move : moves) {
            equals.push_back({move.code()});
        }
        return best_moves(position, equals, keys, nodes, count);
    }

    /// The same, where each move has a bonus.
    std::vector<search::RootLine> best_moves(const Position& position,
                                             const std::vector<search::RootMove>& moves,
                                             std::span<const std::uint64_t> keys, search::Nodes nodes,
                                             std::size_t count = 1) {
        search::Control control({});
        const search::TranspositionTable table(std::as_writable_bytes(std::span(memory_)), generation_++);
        // Nothing is pruned once the end is in sight, so an iteration can cost far more than the last.
        search::Plan plan{
            .moves = moves, .variations = count, .nodes = 4 * nodes + 1'000'000, .stride = Game::stride};
        plan.report = [&](std::span<const search::RootLine> variations) {
            if (control.nodes() >= nodes || search::is_mate(variations.front().score)) {
                control.halt();
            }
        };
        plan.make_tree = [&](search::Pacer& pacer) {
            return with_widest_cpu(
                instruction_set_, [&]<typename Cpu>(Cpu /*cpu*/) -> std::unique_ptr<search::Tree> {
                    using Evaluator = typename Game::template NetworkEvaluator<Cpu>;
                    return players::make_selective_tree<Game, Cpu>(
                        search::Root<Evaluator>{.position = typename Evaluator::Position(position),
                                                .past = {keys, 2},
                                                .evaluator = Evaluator(network_, instruction_set_),
                                                .table = table,
                                                .contempt = contempt_},
                        pacer);
                });
        };
        return search::deepen(plan, control);
    }

private:
    const Network& network_;
    search::Contempt contempt_;
    InstructionSet instruction_set_ = best_instruction_set();
    std::vector<search::TranspositionTable::Bucket> memory_;
    unsigned generation_ = 0;
};

}  // namespace parlour::train
