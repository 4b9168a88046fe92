#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/dominoes/tile.hpp"

namespace parlour::dominoes {

enum class Arm : std::uint8_t { left, right, up, down };
inline constexpr std::array all_arms{Arm::left, Arm::right, Arm::up, Arm::down};

constexpr std::size_t index_of(Arm arm) {
    return static_cast<std::size_t>(arm);
}

struct Play {
    Tile tile;
    Arm arm;

    friend constexpr bool operator==(Play, Play) = default;
};

/// All that the rules need to know of the tiles played: the open ends. `Layout` has the rest.
class Table {
public:
    /// What a closed arm shows.
    static constexpr int no_face = face_count;

    /// `leads` are the tiles that may be played first.
    explicit constexpr Table(bool has_spinner, Tiles leads = all_tiles)
        : leads_(leads), awaits_spinner_(has_spinner) {}

    constexpr bool is_empty() const { return !is_open(Arm::left); }
    constexpr bool is_open(Arm arm) const { return face(arm) != no_face; }
    constexpr int face(Arm arm) const { return byte_for(arm, faces_); }
    /// What an arm adds to the count: its face, twice that for a double, or nothing before it is started.
    constexpr int worth(Arm arm) const { return byte_for(arm, worths_); }
    /// Whether a play there would cover one side of the spinner.
    constexpr bool ends_in_spinner(Arm arm) const { return (bare_sides_ & side_bit(arm)) != 0; }

    // The same for all the arms at once: a byte for each, and for the spinner's sides a bit.
    constexpr std::uint32_t faces() const { return faces_; }
    constexpr std::uint32_t worths() const { return worths_; }
    constexpr int bare_sides() const { return bare_sides_; }
    /// Of the worths. A lone double is at both ends, and so is in it twice.
    constexpr int sum() const { return sum_; }

    /// The sum of the open ends.
    constexpr int count() const { return sum_ >> (is_lone_double_ ? 1 : 0); }
    /// The count of the ends that a play on this arm leaves alone.
    constexpr int count_without(Arm arm) const { return sum_ - worth(arm); }

    constexpr Tiles fitting(Arm arm) const { return suit_of(face(arm)) | (arm == Arm::left ? leads_ : 0); }
    constexpr Tiles fitting() const {
        return fitting(Arm::left) | suit_of(face(Arm::right)) | suit_of(face(Arm::up)) |
               suit_of(face(Arm::down));
    }

    /// Whether going out with this tile would be a capicua.
    constexpr bool is_capicua(Tile tile) const {
        return contains(suit_of(face(Arm::left)) & suit_of(face(Arm::right)) & ~doubles, tile);
    }

    /// The legal plays from a hand, in the order in which the game lists them.
    std::vector<Play> plays(Tiles hand) const {
        std::vector<Play> list;
        for (const Tile tile : listed(hand)) {
            for (const Arm arm : all_arms) {
                if (contains(fitting(arm), tile)) {
                    list.push_back({tile, arm});
                }
            }
        }
        return list;
    }

    /// The tile must fit.
    constexpr void lay(Play play) {
        const Tile tile = play.tile;
        std::uint8_t sides = side_bit(play.arm);
        if (is_empty()) [[unlikely]] {
            set_end(Arm::left, high_face(tile), tile);
            set_end(Arm::right, low_face(tile), tile);
            sides = both_sides;
            leads_ = 0;
            is_lone_double_ = is_double(tile);
        } else {
            is_lone_double_ = false;
            const int covered = face(play.arm);
            const std::uint32_t opened = with_byte(Arm::up, with_byte(Arm::down, faces_, covered), covered);
            faces_ = bare_sides_ == sides ? opened : faces_;
            bare_sides_ &= static_cast<std::uint8_t>(~sides);
            set_end(play.arm, other_face(tile, covered), tile);
        }
        if (awaits_spinner_ && is_double(tile)) {
            awaits_spinner_ = false;
            bare_sides_ = sides;
        }
    }

    /// Equal for two tables exactly when their ends are.
    constexpr std::uint64_t key() const {
        const std::uint64_t ends = faces_ | worths_ << 4;
        return ends << 3 | bare_sides_ << 1 | (awaits_spinner_ ? 1 : 0);
    }

private:
    static constexpr std::uint8_t both_sides = 0b11;

    static constexpr std::uint8_t side_bit(Arm arm) { return static_cast<std::uint8_t>(1 << index_of(arm)); }

    static constexpr int byte_for(Arm arm, std::uint32_t bytes) {
        return static_cast<int>(bytes >> (8 * index_of(arm)) & 0xFF);
    }
    static constexpr std::uint32_t with_byte(Arm arm, std::uint32_t bytes, int byte) {
        return (bytes & ~(0xFFU << (8 * index_of(arm)))) | byte << (8 * index_of(arm));
    }

    constexpr void set_end(Arm arm, int shown, Tile tile) {
        const int counted = is_double(tile) ? 2 * shown : shown;
        sum_ = static_cast<std::uint8_t>(count_without(arm) + counted);
        faces_ = with_byte(arm, faces_, shown);
        worths_ = with_byte(arm, worths_, counted);
    }

    /// None once a tile is down.
    Tiles leads_;
    /// A byte for each arm. A processor is slow to read a word that was just written as bytes.
    std::uint32_t faces_ = no_face * 0x01010101;
    std::uint32_t worths_ = 0;
    std::uint8_t sum_ = 0;
    /// The arms of the main line that still end in the spinner.
    std::uint8_t bare_sides_ = 0;
    bool awaits_spinner_;
    bool is_lone_double_ = false;
};

}  // namespace parlour::dominoes
