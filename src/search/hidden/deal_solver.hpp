#pragma once

#include <array>
#include <limits>
#include <vector>

#include "search/hidden/world.hpp"

namespace parlour::search {

/// Plays one world of two sides perfectly, as if nothing in it were hidden: alpha-beta with a hash table.
/// A key tells all of a world, so the table serves from one world to the next.
template <World W>
class DealSolver {
public:
    /// What the sides play for: `&Payoff::worth` or `&Payoff::score`.
    using Stake = std::array<int, most_players> Payoff::*;

    explicit DealSolver(Stake stake) : stake_(stake) {}

    /// Adds its work to `nodes`.
    Payoff solve(const W& world, Nodes& nodes) {
        table_.resize(table_size);
        return value(world, std::numeric_limits<int>::min(), std::numeric_limits<int>::max(), nodes);
    }

private:
    static constexpr std::size_t table_size = 1 << 11;

    struct Entry {
        std::uint64_t key = 0;
        Payoff payoff;
        bool may_be_more = false;
        bool may_be_less = false;
    };

    int first_sides(const Payoff& payoff) const { return (payoff.*stake_)[0]; }

    /// The window is the first side's.
    Payoff value(const W& world, int alpha, int beta, Nodes& nodes) {
        if (world.is_over()) {
            return world.payoff();
        }
        const std::uint64_t key = world.key();
        Entry& entry = table_[key % table_size];
        if (entry.key == key && (!entry.may_be_more || first_sides(entry.payoff) >= beta) &&
            (!entry.may_be_less || first_sides(entry.payoff) <= alpha)) {
            return entry.payoff;
        }
        const bool raises = world.side() == 0;
        Payoff best;
        int low = alpha;
        int high = beta;
        bool is_first = true;
        for (const auto move : world.moves()) {
            W next = world;
            next.play(move);
            ++nodes;
            const Payoff payoff = value(next, low, high, nodes);
            if (std::exchange(is_first, false) || (first_sides(payoff) > first_sides(best)) == raises) {
                best = payoff;
            }
            low = raises ? std::max(low, first_sides(best)) : low;
            high = raises ? high : std::min(high, first_sides(best));
            if (low >= high) {
                break;
            }
        }
        entry = {key, best, first_sides(best) >= beta, first_sides(best) <= alpha};
        return best;
    }

    Stake stake_;
    std::vector<Entry> table_;
};

}  // namespace parlour::search
