#pragma once

#include <numeric>
#include <string>

#include "games/oware/notation.hpp"

// The twelve houses, counted from South's first in the order of sowing.
namespace parlour::oware {

inline constexpr int house_count = 2 * houses_per_row;

constexpr int first_house_of(Seat side) {
    return static_cast<int>(index_of(side)) * houses_per_row;
}

inline std::string house_name(int house) {
    return to_text(Move::from_house(house % houses_per_row), seat_at(house / houses_per_row));
}

inline int seeds_in_row(const Position& position, Seat side) {
    const Row row = position.row(side);
    return std::accumulate(row.houses.begin(), row.houses.end(), 0);
}

}  // namespace parlour::oware
