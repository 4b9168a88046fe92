#pragma once

#include <array>
#include <cstdint>

#include "games/dominoes/tile.hpp"

namespace parlour::dominoes {

/// A set of tiles with a byte for each suit, and in it a bit for each other face.
using Suits = std::uint64_t;

constexpr Suits suit_bit(int suit, int other) {
    return Suits{1} << (8 * suit + other);
}

/// The other faces of one suit's tiles.
constexpr std::uint32_t faces_in(Suits suits, int suit) {
    return suits >> (8 * suit) & 0xFF;
}

namespace detail {
inline constexpr int quarter = tile_count / 4;

inline constexpr auto suits_of_quarter = [] {
    std::array<std::array<Suits, 1 << quarter>, 4> suits{};
    for (int part = 0; part < 4; ++part) {
        for (Tiles tiles = 0; tiles < suits[part].size(); ++tiles) {
            for (const Tile tile : EachBit<Tile>(tiles << (part * quarter))) {
                suits[part][tiles] |=
                    suit_bit(high_face(tile), low_face(tile)) | suit_bit(low_face(tile), high_face(tile));
            }
        }
    }
    return suits;
}();
}  // namespace detail

constexpr Suits suits_of(Tiles tiles) {
    Suits suits = 0;
    for (const auto& table : detail::suits_of_quarter) {
        suits |= table[tiles % table.size()];
        tiles >>= detail::quarter;
    }
    return suits;
}

}  // namespace parlour::dominoes
