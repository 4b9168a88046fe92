#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "games/merrills/board.hpp"

// Sets of the same size are ranked in the order of their values as numbers.
namespace parlour::merrills {

/// Ranks a byte at a time. BMI2's `pext` would do half of it, but is slower than this on many processors.
class Ranking {
public:
    static const Ranking& get();

    std::uint32_t rank(Points set) const { return rank_of_bytes(set & 0xFF, set >> 8 & 0xFF, set >> 16); }

    /// Among the sets that keep off the points that are taken.
    std::uint32_t rank_beside(Points set, Points taken) const { return rank(closed_up(set, taken)); }

    /// With the bits of the points that are taken squeezed out.
    Points closed_up(Points set, Points taken) const {
        const Points low = closed_up_[taken & 0xFF][set & 0xFF];
        const Points middle = closed_up_[taken >> 8 & 0xFF][set >> 8 & 0xFF];
        const Points high = closed_up_[taken >> 16][set >> 16];
        return low | middle << std::popcount(~taken & 0xFF) | high << std::popcount(~taken & 0xFFFF);
    }

private:
    Ranking();

    std::uint32_t rank_of_bytes(Points low, Points middle, Points high) const {
        const int below = std::popcount(low);
        return shares_[0][0][low] + shares_[1][below][middle] +
               shares_[2][below + std::popcount(middle)][high];
    }

    /// What a byte adds to the rank: by its place, the number of men below it, and its value.
    std::array<std::array<std::array<std::uint32_t, 256>, 17>, 3> shares_{};
    /// By the taken bits of a byte, and its value.
    std::array<std::array<std::uint8_t, 256>, 256> closed_up_{};
};

/// Replaces `sets` with all the sets of `count` of the free points, in order.
inline void list_sets(Points free, int count, std::vector<Points>& sets) {
    std::array<Points, point_count + 1> lowest{};
    int size = 0;
    for (const Point point : EachBit<Point>(free)) {
        lowest[size + 1] = lowest[size] | only(point);
        ++size;
    }
    sets.clear();
    for (Points set = lowest[count];;) {
        sets.push_back(set);
        // The lowest run of men gives up its top man to the next free point, and the rest go to the bottom.
        const Points carried = ((set | ~free) + (set & -set)) & free;
        if ((carried & ~set) == 0) {
            return;
        }
        set = carried | lowest[count - std::popcount(carried)];
    }
}

}  // namespace parlour::merrills
