#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "games/dominoes/position.hpp"

namespace parlour::dominoes {

namespace detail {
/// By the face of an arm, then by the count of the other ends, which never reaches 64.
inline constexpr auto scoring_tiles = [] {
    std::array<std::array<Tiles, 64>, face_count + 1> tiles{};
    for (int face = 0; face < face_count; ++face) {
        for (int rest = 0; rest < 64; ++rest) {
            for (int shown = 0; shown < face_count; ++shown) {
                const int count = rest + (shown == face ? 2 * shown : shown);
                tiles[face][rest] |= count > 0 && count % 5 == 0 ? only(tile_of(face, shown)) : 0;
            }
        }
    }
    return tiles;
}();
}  // namespace detail

/// The tiles that would make the count a multiple of five on an arm of a table that is not empty.
constexpr Tiles scoring_tiles(const Table& table, Arm arm) {
    return detail::scoring_tiles[table.face(arm)][table.count_without(arm)];
}

constexpr int points_of(Play play, Table table, const Settings& settings) {
    table.lay(play);
    return settings.points_for(table.count());
}

/// The play that scores most; among equals the heaviest tile, on the first arm.
constexpr Play greedy_play(const Position& position) {
    const Table& table = position.table;
    const Tiles hand = position.hands[position.turn];
    // Plays are compared as one number: the points, then the tile, then the arm backwards.
    const auto rank = [](int points, Tile tile, Arm arm) {
        return static_cast<std::size_t>(points) << 7 | index_of(tile) << 2 | (3 - index_of(arm));
    };
    std::size_t best = 0;
    if (table.is_empty()) [[unlikely]] {
        for (const Tile tile : EachBit<Tile>(hand)) {
            best = std::max(best, rank(position.settings.points_for(pips_of(tile)), tile, Arm::left));
        }
    } else if (position.settings.is_all_fives()) {
#pragma GCC unroll 4
        for (const Arm arm : all_arms) {
            // Of the tiles that score on one arm, none scores more than the heaviest.
            if (const Tiles scoring = hand & scoring_tiles(table, arm); scoring != 0) {
                const Tile tile = heaviest_of(scoring);
                const int worth = is_double(tile) ? pips_of(tile) : other_face(tile, table.face(arm));
                best = std::max(best, rank(table.count_without(arm) + worth, tile, arm));
            }
        }
    }
    if (best != 0 || table.is_empty()) {
        return {static_cast<Tile>(best >> 2 & 31), static_cast<Arm>(3 - best % 4)};
    }
    const Tile heaviest = heaviest_of(position.playable());
    unsigned arms_fitted = 0;
#pragma GCC unroll 4
    for (const Arm arm : all_arms) {
        arms_fitted |= (suit_of(table.face(arm)) >> index_of(heaviest) & 1) << index_of(arm);
    }
    return {heaviest, static_cast<Arm>(std::countr_zero(arms_fitted))};
}

/// Plays greedily until the hand ends or `plies` plays are made, and returns how many were.
[[gnu::flatten]] constexpr int play_out_greedily(Position& position, int plies) {
    int played = 0;
    for (; played < plies && !position.ending; ++played) {
        position.play(greedy_play(position));
    }
    return played;
}

}  // namespace parlour::dominoes
