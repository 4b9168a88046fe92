#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/oware/lanes.hpp"

// A board is seen from the mover's side. Lanes 0 to 5 are the mover's houses, 6 the store and 7 some flags;
// lanes 8 to 15 are the same for the opponent. Passing the turn swaps the halves.
namespace parlour::oware {

inline constexpr int houses_per_row = 6;
inline constexpr int total_seeds = 48;
inline constexpr int store_lane = 6;
inline constexpr int flags_lane = 7;
inline constexpr int far_row = 8;
inline constexpr LaneSet row_lanes = 0x3F;

/// What sowing some seeds from one house does to any board.
struct Sowing {
    Halves seeds;
    /// The opponent's houses from the first to the one that gets the last seed; none if that is the mover's.
    LaneSet reach;
};

/// By house, then by number of seeds.
inline constexpr auto sowings = [] {
    std::array<std::array<Sowing, total_seeds + 1>, houses_per_row> table{};
    for (int house = 0; house < houses_per_row; ++house) {
        int last = house;
        for (int seeds = 1; seeds <= total_seeds; ++seeds) {
            do {
                last = (last + 1) % (2 * houses_per_row);
            } while (last == house);
            Sowing& sowing = table[house][seeds] = table[house][seeds - 1];
            const int across = last - houses_per_row;
            sowing.seeds.add(across < 0 ? last : far_row + across, 1);
            sowing.reach = across < 0 ? 0 : (2U << across) - 1;
        }
    }
    return table;
}();

/// For each set of houses in a row, a half with those lanes full.
inline constexpr auto house_masks = [] {
    std::array<std::uint64_t, row_lanes + 1> masks{};
    for (LaneSet houses = 0; houses <= row_lanes; ++houses) {
        for (int house = 0; house < houses_per_row; ++house) {
            masks[houses] |= std::uint64_t{houses >> house & 1} * 0xFF << (8 * house);
        }
    }
    return masks;
}();

/// For each set of houses in a row, those that come after all of them.
inline constexpr auto houses_after = [] {
    std::array<std::uint8_t, row_lanes + 1> sets{};
    for (LaneSet houses = 0; houses <= row_lanes; ++houses) {
        sets[houses] = static_cast<std::uint8_t>(row_lanes << std::bit_width(houses) & row_lanes);
    }
    return sets;
}();

/// For each of the mover's houses, a board with that lane full.
inline constexpr auto lifted_houses = [] {
    std::array<Halves, houses_per_row> masks{};
    for (int house = 0; house < houses_per_row; ++house) {
        masks[house].add(house, 0xFF);
    }
    return masks;
}();

}  // namespace parlour::oware
