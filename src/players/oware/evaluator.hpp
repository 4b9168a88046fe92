#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "games/oware/position.hpp"
#include "players/oware/children.hpp"
#include "players/weights.hpp"

namespace parlour::oware {

struct Weights {
    /// A seed in the store, and one in the side's own row.
    int store = 100;
    int row = 2;
    /// A house of one or two, which can be captured.
    int weak_house = -5;
    /// A house of twelve or more, which sows a whole lap.
    int full_house = 3;

    std::vector<players::Term> terms() {
        return {{"store", &store}, {"row", &row}, {"weak_house", &weak_house}, {"full_house", &full_house}};
    }
};

/// The short evaluation, and the order in which moves are tried.
template <typename Cpu>
class Evaluator {
public:
    using Position = BasicPosition<Cpu>;
    using Children = oware::Children<Cpu>;

    static constexpr int least_table_depth = 3;

    explicit constexpr Evaluator(const Weights& weights) : weights_(weights) {}

    int evaluate(const Position& position) const {
        const Lanes<Cpu> board = position.board();
        const Halves rows = position.row_totals();
        return weights_.store * (position.mover_store() - position.opponent_store()) +
               weights_.row * (static_cast<int>(rows.low) - static_cast<int>(rows.high)) +
               weights_.weak_house * lead(board.above(0) & ~board.above(2)) +
               weights_.full_house * lead(board.above(2 * houses_per_row - 1));
    }

    /// With six moves at most, no position needs a search of its own kind.
    static constexpr bool wins_at_once(const Position& /*position*/) { return false; }
    static constexpr bool is_threatened(const Position& /*position*/) { return false; }
    static constexpr bool is_tactical(const Position& /*position*/) { return false; }

    static constexpr std::size_t continuations = houses_per_row + 1;
    /// By side, house and the seeds in it.
    static constexpr std::size_t history_slots = std::size_t{2} * houses_per_row * (total_seeds + 1);
    static std::size_t history_slot(const Position& position, Move move) {
        return (position.seeds_in(move) * houses_per_row + move.house()) * 2 + index_of(position.turn());
    }

private:
    /// The mover's houses in a set, less the opponent's.
    static constexpr int lead(LaneSet houses) {
        return std::popcount(houses & row_lanes) - std::popcount(houses >> far_row & row_lanes);
    }

    Weights weights_;
};

}  // namespace parlour::oware
