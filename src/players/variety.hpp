#pragma once

#include <cstdint>
#include <vector>

#include "base/fixed_point.hpp"
#include "search/deepening.hpp"

// `Variety` gives each root move a small random bonus, so the seed chooses among those near the best.
namespace parlour::players {

inline constexpr int most_variety = 100;

/// The largest bonus at this `Variety`, given the largest at `most_variety`. The strength that a margin costs
/// grows as its square, so the square root makes the cost grow evenly with the option.
inline int variety_margin(int variety, int widest) {
    return static_cast<int>(square_root(std::int64_t{widest} * widest * variety / most_variety));
}

/// A board game's widest margins. The sooner games part, the less use a memorised line is.
struct VarietyMargins {
    int first_two_moves;
    int opening;
    int later;

    constexpr int at(std::int64_t plies_played) const {
        if (plies_played < 4) {
            return first_two_moves;
        }
        return plies_played < 16 ? opening : later;
    }
};

/// Shuffles the moves, since the first of equals is played, and adds up to `margin` to each one's bonus.
void vary(std::vector<search::RootMove>& moves, int margin, std::uint64_t luck);

}  // namespace parlour::players
