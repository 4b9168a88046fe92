#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "search/hidden/world.hpp"

namespace parlour::train {

/// Plays one world of two sides perfectly, as if nothing in it were hidden: alpha-beta with a hash table.
/// A key tells all of a world, so the table serves from one world to the next.
template <search::World W>
class DealSolver {
public:
    /// The first side's score at the end, when both play for that.
    int solve(const W& world) { return value(world, -unbounded, unbounded); }

private:
    static constexpr std::size_t table_size = 1 << 11;

    static constexpr int unbounded = std::numeric_limits<int>::max();

    struct Entry {
        std::uint64_t key = 0;
        int least = -unbounded;
        int most = unbounded;
    };

    int value(const W& world, int alpha, int beta) {
        if (world.is_over()) {
            return world.payoff().score[0];
        }
        const std::uint64_t key = world.key();
        Entry& entry = table_[key % table_size];
        if (entry.key == key && (entry.least == entry.most || entry.least >= beta || entry.most <= alpha)) {
            return entry.most <= alpha ? entry.most : entry.least;
        }
        const bool raises = world.side() == 0;
        int best = raises ? -unbounded : unbounded;
        for (const auto move : world.moves()) {
            W next = world;
            next.play(move);
            best = raises ? std::max(best, value(next, std::max(alpha, best), beta))
                          : std::min(best, value(next, alpha, std::min(beta, best)));
            if (raises ? best >= beta : best <= alpha) {
                break;
            }
        }
        entry = {key, best > alpha ? best : -unbounded, best < beta ? best : unbounded};
        return best;
    }

    std::vector<Entry> table_ = std::vector<Entry>(table_size);
};

}  // namespace parlour::train
