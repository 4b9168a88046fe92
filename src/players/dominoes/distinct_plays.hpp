#pragma once

#include <cstddef>
#include <cstdint>

#include "base/fixed_list.hpp"
#include "games/dominoes/position.hpp"
#include "players/dominoes/suits.hpp"

namespace parlour::dominoes {

/// Four arms, each with a suit of seven.
inline constexpr std::size_t most_plays = 28;

/// The first arm on which a play would come to the same thing as on this one.
constexpr Arm first_arm_like(Arm arm, const Table& table, const Settings& settings) {
    // Only the ends of the main line make a capicua.
    const auto is_on_line = [&](Arm each) { return settings.capicua == 0 || each <= Arm::right; };
    for (const Arm other : all_arms) {
        if (table.face(other) == table.face(arm) &&
            (!settings.has_count() || table.worth(other) == table.worth(arm)) &&
            table.ends_in_spinner(other) == table.ends_in_spinner(arm) &&
            is_on_line(other) == is_on_line(arm)) {
            return other;
        }
    }
    return arm;
}

/// A play in five bits: its arm, and then the face that it shows. On an empty table it is the tile.
using PlayCode = int;
inline constexpr PlayCode no_play = 32;
/// A bit for each code.
using PlaySet = std::uint32_t;

constexpr PlaySet only(Play play, const Table& table) {
    return table.is_empty()
               ? only(play.tile)
               : PlaySet{1} << (8 * index_of(play.arm) + other_face(play.tile, table.face(play.arm)));
}

constexpr Play play_of(PlayCode code, const Table& table) {
    if (table.is_empty()) [[unlikely]] {
        return {static_cast<Tile>(code), Arm::left};
    }
    const auto arm = static_cast<Arm>(code >> 3);
    return {tile_of(table.face(arm), code & 7), arm};
}

/// The codes of every arm that is its own `first_arm_like`, with no branch to mispredict.
constexpr PlaySet on_first_arms(const Table& table, const Settings& settings) {
    constexpr std::uint32_t top_bits = 0x80808080;
    // A side of the spinner is never bare while the other arms are open, so one bit can mark both.
    const std::uint32_t marks = (table.bare_sides() & 1) << 7 | (table.bare_sides() & 2) << 14 |
                                (settings.capicua == 0 ? 0 : top_bits << 16);
    const std::uint32_t arms = table.faces() | (settings.has_count() ? table.worths() << 3 : 0) | marks;
    std::uint32_t unlike = top_bits;
#pragma GCC unroll 3
    for (int back = 8; back < 32; back += 8) {
        // The bytes that are shifted in are all ones, which no arm's is.
        const std::uint32_t differences = arms ^ ~(~arms << back);
        unlike &= ((differences & ~top_bits) + ~top_bits) | differences;
    }
    return unlike - (unlike >> 7);
}

/// The legal plays, less those that come to the same thing as another.
constexpr PlaySet distinct_set(const Position& position) {
    const Table& table = position.table;
    if (table.is_empty()) [[unlikely]] {
        return position.playable();
    }
    const Suits hand = suits_of(position.hands[position.turn]);
    PlaySet plays = 0;
#pragma GCC unroll 4
    for (const Arm arm : all_arms) {
        plays |= faces_in(hand, table.face(arm)) << (8 * index_of(arm));
    }
    return plays & on_first_arms(table, position.settings);
}

inline FixedList<Play, most_plays> distinct_plays(const Position& position) {
    FixedList<Play, most_plays> plays;
    for (const PlayCode code : EachBit(distinct_set(position))) {
        plays.push_back(play_of(code, position.table));
    }
    return plays;
}

}  // namespace parlour::dominoes
