#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "games/dominoes/settings.hpp"
#include "games/dominoes/table.hpp"

// Two plays of look-ahead with no loop over tiles, since a play-out does this for every play that it weighs.
namespace parlour::dominoes {

/// A set of tiles with a byte for each suit, and in it a bit for each other face.
using Suits = std::uint64_t;

namespace detail {
inline constexpr int quarter = tile_count / 4;
inline constexpr std::size_t face_sets = 1 << face_count;

constexpr Suits suit_bit(int suit, int other) {
    return Suits{1} << (8 * suit + other);
}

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

/// Where no count scores, every play that fits is taken to.
struct ScoringTables {
    /// A bit for each count that scores.
    std::uint64_t counts = 0;
    /// By an arm's face and one suit's byte: the counts of the other ends at which one of those tiles scores.
    std::array<std::array<std::uint64_t, face_sets>, face_count + 1> rests{};
    /// By the count of the other ends: the tiles that score, each in the byte of the face that it shows.
    std::array<Suits, count_limit> showing{};

    explicit constexpr ScoringTables(Counting counting) {
        for (int count = 0; count < count_limit; ++count) {
            const bool scores = counting == Counting::none || points_of_count(counting, count) > 0;
            counts |= std::uint64_t{scores} << count;
        }
        for (int face = 0; face < face_count; ++face) {
            for (int shown = 0; shown < face_count; ++shown) {
                const std::uint64_t scoring = counts >> (shown == face ? 2 * shown : shown);
                for (std::size_t faces = 0; faces < face_sets; ++faces) {
                    rests[face][faces] |= (faces >> shown) % 2 * scoring;
                }
                for (const int rest : EachBit(scoring)) {
                    showing[rest] |= suit_bit(shown, face);
                }
            }
        }
    }
};

inline constexpr std::array scoring_tables{ScoringTables(Counting::none), ScoringTables(Counting::fives),
                                           ScoringTables(Counting::fives_threes)};
}  // namespace detail

constexpr Suits suits_of(Tiles tiles) {
    Suits suits = 0;
    for (const auto& table : detail::suits_of_quarter) {
        suits |= table[tiles % table.size()];
        tiles >>= detail::quarter;
    }
    return suits;
}

/// The next seat's plays, as a byte for each arm and in it a bit for the face that would be shown. The arms
/// that a reply would open at the spinner are left out of its answers.
struct Replies {
    std::uint32_t all = 0;
    std::uint32_t scoring = 0;
    /// Those after which the mover could score, or where nothing scores, could play.
    std::uint32_t answered = 0;

    /// The table is not empty. `kept` is the mover's hand, and `pool` what the next seat may hold.
    constexpr Replies(const Table& table, Counting counting, Suits kept, Suits pool) {
        const detail::ScoringTables& tables = detail::scoring_tables[static_cast<std::size_t>(counting)];
        std::array<std::uint64_t, all_arms.size()> rests{};
#pragma GCC unroll 4
        for (const Arm arm : all_arms) {
            rests[index_of(arm)] = tables.rests[table.face(arm)][suit(kept, table.face(arm))];
        }
#pragma GCC unroll 4
        for (const Arm arm : all_arms) {
            const int face = table.face(arm);
            const int rest = table.count_without(arm);
            std::uint64_t elsewhere = 0;
#pragma GCC unroll 4
            for (const Arm other : all_arms) {
                elsewhere |= other == arm ? 0 : rests[index_of(other)] >> (rest - table.worth(other));
            }
            const std::uint32_t plays = suit(pool, face);
            const std::uint32_t answers =
                faces_worth(elsewhere, face) | any_suit(kept & tables.showing[rest]);
            const std::size_t place = 8 * index_of(arm);
            all |= plays << place;
            scoring |= (plays & faces_worth(tables.counts >> rest, face)) << place;
            answered |= (plays & answers) << place;
        }
    }

private:
    static constexpr std::uint32_t suit(Suits suits, int face) { return suits >> (8 * face) & 0xFF; }

    static constexpr std::uint32_t any_suit(Suits suits) {
        suits |= suits >> 32;
        suits |= suits >> 16;
        return suit(suits | suits >> 8, 0);
    }

    /// From a bit for each worth of an end, one for each face shown over `face`. A double counts twice.
    static constexpr std::uint32_t faces_worth(std::uint64_t worths, int face) {
        const auto low = static_cast<std::uint32_t>(worths);
        return (low & ~(1U << face)) | (low >> face & 1U << face);
    }
};

}  // namespace parlour::dominoes
