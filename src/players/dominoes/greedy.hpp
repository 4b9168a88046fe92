#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "games/dominoes/position.hpp"

namespace parlour::dominoes {

namespace detail {
/// By the way of counting, the face of an arm, and the count of the other ends.
inline constexpr auto scoring_tiles = [] {
    std::array<std::array<std::array<Tiles, count_limit>, face_count + 1>, 3> tiles{};
    for (const Counting counting : {Counting::fives, Counting::fives_threes}) {
        for (int face = 0; face < face_count; ++face) {
            for (int rest = 0; rest < count_limit; ++rest) {
                for (int shown = 0; shown < face_count; ++shown) {
                    const int points = points_of_count(counting, rest + (shown == face ? 2 * shown : shown));
                    tiles[static_cast<std::size_t>(counting)][face][rest] |=
                        points > 0 ? only(tile_of(face, shown)) : 0;
                }
            }
        }
    }
    return tiles;
}();

/// Plays are compared as one number: the points, then the tile, then the arm backwards.
constexpr std::size_t rank_of(int points, Tile tile, Arm arm) {
    return static_cast<std::size_t>(points) << 7 | index_of(tile) << 2 | (3 - index_of(arm));
}
}  // namespace detail

/// Whether every count that five divides scores itself, and no other scores.
constexpr bool has_plain_fives(const Settings& settings) {
    return settings.counting == Counting::fives && !settings.is_exact;
}

/// The tiles whose count would be worth points on an arm of a table that is not empty.
constexpr Tiles scoring_tiles(const Table& table, Arm arm, Counting counting) {
    return detail::scoring_tiles[static_cast<std::size_t>(counting)][table.face(arm)]
                                [table.count_without(arm)];
}

constexpr Tiles scoring_tiles(const Table& table, Counting counting) {
    Tiles tiles = 0;
    for (const Arm arm : all_arms) {
        tiles |= scoring_tiles(table, arm, counting);
    }
    return tiles;
}

/// The count after a tile is played on an arm of a table that is not empty.
constexpr int count_after(const Table& table, Tile tile, Arm arm) {
    return table.count_without(arm) + (is_double(tile) ? pips_of(tile) : other_face(tile, table.face(arm)));
}

/// The rank of the play that scores most, on a table that is not empty, or 0 if none scores.
constexpr std::size_t best_scoring_rank(const Position& position) {
    const Settings& settings = position.settings;
    const Table& table = position.table;
    const Tiles hand = position.hands[position.turn];
    std::size_t best = 0;
    if (has_plain_fives(settings)) {
#pragma GCC unroll 4
        for (const Arm arm : all_arms) {
            // Under these rules alone, no tile scores more on an arm than the heaviest that scores there.
            if (const Tiles scoring = hand & scoring_tiles(table, arm, Counting::fives); scoring != 0) {
                const Tile tile = heaviest_of(scoring);
                best = std::max(best, detail::rank_of(count_after(table, tile, arm), tile, arm));
            }
        }
        return best;
    }
    for (const Arm arm : all_arms) {
        for (const Tile tile : EachBit<Tile>(hand & scoring_tiles(table, arm, settings.counting))) {
            const int points = settings.allowed(settings.points_for(count_after(table, tile, arm)),
                                                position.scores[position.turn]);
            best = std::max(best, points > 0 ? detail::rank_of(points, tile, arm) : 0);
        }
    }
    return best;
}

/// The play that scores most; among equals the heaviest tile, on the first arm.
constexpr Play greedy_play(const Position& position) {
    const Settings& settings = position.settings;
    const Table& table = position.table;
    std::size_t best = 0;
    if (table.is_empty()) [[unlikely]] {
        for (const Tile tile : EachBit<Tile>(position.playable())) {
            const int points =
                settings.allowed(settings.points_for(pips_of(tile)), position.scores[position.turn]);
            best = std::max(best, detail::rank_of(points, tile, Arm::left));
        }
    } else if (settings.has_count()) {
        best = best_scoring_rank(position);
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
