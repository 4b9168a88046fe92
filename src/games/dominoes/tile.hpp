#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"

namespace parlour::dominoes {

inline constexpr int face_count = 7;
inline constexpr int tile_count = 28;

/// Numbered by weight, then by high face, so that the heaviest tile of a set is its highest bit.
enum class Tile : std::uint8_t {};

/// A set of tiles, a bit for each.
using Tiles = std::uint32_t;
inline constexpr Tiles all_tiles = (Tiles{1} << tile_count) - 1;

constexpr std::size_t index_of(Tile tile) {
    return static_cast<std::size_t>(tile);
}

constexpr Tiles only(Tile tile) {
    return Tiles{1} << index_of(tile);
}

constexpr bool contains(Tiles tiles, Tile tile) {
    return (tiles & only(tile)) != 0;
}

namespace detail {
struct TileTables {
    std::array<std::uint8_t, tile_count> high{};
    std::array<std::uint8_t, tile_count> pips{};
    std::array<std::array<Tile, face_count>, face_count> by_faces{};
    /// The last is empty, for an arm that shows no face.
    std::array<Tiles, face_count + 1> suits{};
    /// The tiles whose weight has each binary digit.
    std::array<Tiles, 4> weight_digits{};
    Tiles doubles = 0;
};

inline constexpr TileTables tile_tables = [] {
    TileTables tables;
    std::uint8_t index = 0;
    for (int pips = 0; pips <= 12; ++pips) {
        for (int high = (pips + 1) / 2; high <= std::min(pips, 6); ++high, ++index) {
            const Tile tile{index};
            const int low = pips - high;
            tables.high[index] = static_cast<std::uint8_t>(high);
            tables.pips[index] = static_cast<std::uint8_t>(pips);
            tables.by_faces[high][low] = tables.by_faces[low][high] = tile;
            tables.suits[high] |= only(tile);
            tables.suits[low] |= only(tile);
            tables.doubles |= high == low ? only(tile) : 0;
            for (int digit = 0; digit < 4; ++digit) {
                tables.weight_digits[digit] |= (pips >> digit) % 2 == 1 ? only(tile) : 0;
            }
        }
    }
    return tables;
}();
}  // namespace detail

inline constexpr Tiles doubles = detail::tile_tables.doubles;

/// The faces may come in either order.
constexpr Tile tile_of(int face, int other_face) {
    return detail::tile_tables.by_faces[face][other_face];
}

constexpr int pips_of(Tile tile) {
    return detail::tile_tables.pips[index_of(tile)];
}

constexpr int high_face(Tile tile) {
    return detail::tile_tables.high[index_of(tile)];
}

constexpr int other_face(Tile tile, int face) {
    return pips_of(tile) - face;
}

constexpr int low_face(Tile tile) {
    return other_face(tile, high_face(tile));
}

constexpr bool is_double(Tile tile) {
    return contains(doubles, tile);
}

/// The seven tiles that bear a face.
constexpr Tiles suit_of(int face) {
    return detail::tile_tables.suits[face];
}

constexpr int size_of(Tiles tiles) {
    return std::popcount(tiles);
}

constexpr int pips_in(Tiles tiles) {
    int pips = 0;
    for (int digit = 0; digit < 4; ++digit) {
        pips += size_of(tiles & detail::tile_tables.weight_digits[digit]) << digit;
    }
    return pips;
}

/// Of a set that is not empty.
constexpr Tile heaviest_of(Tiles tiles) {
    return static_cast<Tile>(31 - std::countl_zero(tiles));
}

/// The tile that must be led from these: the highest double, or else the heaviest.
constexpr Tile opening_tile(Tiles tiles) {
    return heaviest_of((tiles & doubles) != 0 ? tiles & doubles : tiles);
}

/// The tiles that would have to be led in place of this one.
constexpr Tiles outranking(Tile lead) {
    const Tiles heavier = all_tiles & ~(2 * only(lead) - 1);
    return is_double(lead) ? heavier & doubles : heavier | doubles;
}

/// In the order in which the game lists tiles: by low face, then by high face.
inline std::vector<Tile> listed(Tiles tiles) {
    std::vector<Tile> list;
    for (int low = 0; low < face_count; ++low) {
        for (int high = low; high < face_count; ++high) {
            if (contains(tiles, tile_of(high, low))) {
                list.push_back(tile_of(high, low));
            }
        }
    }
    return list;
}

}  // namespace parlour::dominoes
