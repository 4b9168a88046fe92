#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "players/dominoes/distinct_plays.hpp"
#include "players/dominoes/greedy.hpp"
#include "players/dominoes/lanes.hpp"

namespace parlour::dominoes {

/// The counts that score repeat every fifteen, but for 0. So tables by the count of three ends, which is at
/// most 30, stop there.
inline constexpr int scoring_period = 15;

namespace detail {
inline constexpr auto pips_by_tile =
    tabulate<std::uint8_t, 32>([](int tile) { return pips_of(static_cast<Tile>(tile)); }, tile_count);
inline constexpr auto high_faces =
    tabulate<std::uint8_t, 32>([](int tile) { return high_face(static_cast<Tile>(tile)); }, tile_count);

/// A set of tiles for each face.
using TilesByFace = std::array<Tiles, face_count + 1>;

constexpr TilesByFace tiles_by(int (*face_of)(Tile)) {
    TilesByFace tiles{};
    for (const Tile tile : EachBit<Tile>(all_tiles)) {
        tiles[face_of(tile)] |= only(tile);
    }
    return tiles;
}

inline constexpr TilesByFace with_high_face = tiles_by(high_face);
inline constexpr TilesByFace with_low_face = tiles_by(low_face);

/// One way of counting, in tables that lanes can look up.
struct CountTables {
    std::array<std::uint8_t, count_limit> points;
    /// By the count of the other ends: the tiles that score if their high face is covered, or their low one.
    std::array<Tiles, scoring_period + 1> on_high_face{};
    std::array<Tiles, scoring_period + 1> on_low_face{};

    explicit constexpr CountTables(Counting counting)
        : points(tabulate<std::uint8_t, count_limit>(
              [=](int count) { return points_of_count(counting, count); })) {
        for (int rest = 0; rest <= scoring_period; ++rest) {
            for (int face = 0; face < face_count; ++face) {
                const Tiles scoring = scoring_tiles[static_cast<std::size_t>(counting)][face][rest];
                on_high_face[rest] |= scoring & with_high_face[face];
                on_low_face[rest] |= scoring & with_low_face[face];
            }
        }
    }
};

inline constexpr std::array count_tables{CountTables(Counting::none), CountTables(Counting::fives),
                                         CountTables(Counting::fives_threes)};
}  // namespace detail

template <typename Lanes>
[[gnu::always_inline]] inline Lanes suit_for(const Lanes& face) {
    return look_up(detail::tile_tables.suits, face);
}

template <typename Lanes>
[[gnu::always_inline]] inline Lanes points_for(const Lanes& count, Counting counting) {
    return look_up(detail::count_tables[static_cast<std::size_t>(counting)].points, count);
}

/// What a side that has `score` gets for a count.
template <typename Lanes>
[[gnu::always_inline]] inline Lanes points_allowed(const Lanes& count, int score, const Settings& settings) {
    const Lanes points = points_for(count, settings.counting);
    return settings.is_exact ? when(points > settings.target - score, 0, points) : points;
}

template <typename Lanes>
struct End {
    Lanes face;
    /// The count of the other ends.
    Lanes rest;
    /// The tiles that would score here.
    Lanes scoring;

    [[gnu::always_inline]] Lanes folded_rest() const {
        return rest - when(rest > scoring_period, scoring_period);
    }

    /// The count after the heaviest of some tiles that fit here.
    [[gnu::always_inline]] Lanes count_after(const Lanes& tiles) const {
        const Lanes pips = look_up(detail::pips_by_tile, highest_bit(tiles | 1));
        return rest + pips - when(pips == 2 * face, 0, face);
    }
};

/// A play in each lane, and the ends as `Table::lay` would leave them.
template <typename Lanes>
struct Ends {
    /// In a lane that is left over it is `no_play`, and the rest means nothing.
    Lanes code;
    /// As a set of one.
    Lanes tile;
    Lanes shown;
    Lanes covered;

    std::array<End<Lanes>, all_arms.size()> arms;
    /// Of the ends' worths. A lone double is in it twice, and in the count once.
    Lanes sum;
    Lanes count;
    /// The tiles that fit any end, and those that would score at any.
    Lanes fitting;
    Lanes scoring;

    /// Lays as many of the first plays as there are lanes.
    [[gnu::always_inline]] void lay(PlaySet plays, const Table& table, Counting counting) {
        if constexpr (width_of<Lanes> == 1) {
            code = std::countr_zero(plays);
        } else {
            code = Lanes::lowest_bits(plays);
        }
        if (table.is_empty()) [[unlikely]] {
            lead();
        } else {
            follow(table);
        }
        fitting = scoring = 0;
#pragma GCC unroll 4
        for (End<Lanes>& end : arms) {
            end.scoring = counting == Counting::none ? 0 : scoring_at(end, counting);
            fitting = fitting | suit_for(end.face);
            scoring = scoring | end.scoring;
        }
    }

private:
    [[gnu::always_inline]] void lead() {
        tile = 1 << code;
        count = look_up(detail::pips_by_tile, code);
        shown = look_up(detail::high_faces, code);
        covered = count - shown;
        const Lanes again = when(shown == covered, shown);
        sum = count + 2 * again;
        arms = {{{shown, covered + again, 0},
                 {covered, shown + again, 0},
                 {Table::no_face, sum, 0},
                 {Table::no_face, sum, 0}}};
    }

    [[gnu::always_inline]] void follow(const Table& table) {
        // Where the arm's byte begins.
        const Lanes place = code & 24;
        shown = code & 7;
        covered = static_cast<int>(table.faces()) >> place & 0xFF;
        const auto is_double = shown == covered;
        tile = suit_for(shown) & when(is_double, doubles, suit_for(covered));
        const Lanes rest = table.sum() - (static_cast<int>(table.worths()) >> place & 0xFF);
        sum = count = rest + shown + when(is_double, shown);
        const auto opens_spinner = 1 << (code >> 3) == table.bare_sides();
#pragma GCC unroll 4
        for (const Arm arm : all_arms) {
            const auto is_played = place == 8 * static_cast<int>(arm);
            const Lanes face =
                arm <= Arm::right ? table.face(arm) : when(opens_spinner, covered, table.face(arm));
            arms[index_of(arm)].face = when(is_played, shown, face);
            arms[index_of(arm)].rest = when(is_played, rest, count - table.worth(arm));
        }
    }

    [[gnu::always_inline]] static Lanes scoring_at(const End<Lanes>& end, Counting counting) {
        const auto way = static_cast<std::size_t>(counting);
        if constexpr (width_of<Lanes> == 1) {
            return look_up(detail::scoring_tiles[way][end.face], end.rest);
        } else {
            const detail::CountTables& tables = detail::count_tables[way];
            return (look_up(tables.on_high_face, end.folded_rest()) &
                    look_up(detail::with_high_face, end.face)) |
                   (look_up(tables.on_low_face, end.folded_rest()) &
                    look_up(detail::with_low_face, end.face));
        }
    }
};

/// The plays that `Ends::lay` had no lane for.
template <typename Lanes>
constexpr PlaySet left_over(PlaySet plays) {
    for (std::size_t lane = 0; lane < width_of<Lanes>; ++lane) {
        plays &= plays - 1;
    }
    return plays;
}

}  // namespace parlour::dominoes
