#pragma once

#include <cstdint>
#include <limits>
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
    /// A side that leads by more than this can spare the rest, and is nearly as likely to win.
    int clear_lead = std::numeric_limits<int>::max();

    /// Later on a lead must be turned into a win, and none of it is spared.
    static constexpr bool counts_lead(std::int64_t plies_played) { return plies_played < 40; }

    constexpr VarietyMargins quartered() const { return {first_two_moves / 4, opening / 4, later / 4}; }

    constexpr int at(std::int64_t plies_played, int lead) const {
        const int spare = lead > clear_lead ? lead - clear_lead : 0;
        if (plies_played < 4) {
            return first_two_moves + spare;
        }
        return (plies_played < 16 ? opening : later) + spare;
    }
};

/// Shuffles the moves, since the first of equals is played, and adds up to `margin` to each one's bonus.
void vary(std::vector<search::RootMove>& moves, int margin, std::uint64_t luck);

}  // namespace parlour::players
