#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "players/dominoes/ends.hpp"
#include "players/dominoes/suits.hpp"

// Two plays of look-ahead with no loop over tiles, since a play-out does this for every play that it weighs.
namespace parlour::dominoes {

/// `Suits` in each lane, as two halves of four suits.
template <typename Lanes>
struct SuitLanes {
    Lanes low;
    Lanes high;

    [[gnu::always_inline]] static SuitLanes of(Suits suits) {
        return {static_cast<int>(suits), static_cast<int>(suits >> 32)};
    }

    [[gnu::always_inline]] SuitLanes without(const Lanes& face, const Lanes& other) const {
        static constexpr auto low_suits =
            tabulate<std::uint32_t, 8>([](int suit) { return suit_bit(suit, 0); });
        static constexpr auto high_suits =
            tabulate<std::uint32_t, 8>([](int suit) { return suit_bit(suit, 0) >> 32; });
        return {low & ~(look_up(low_suits, face) << other | look_up(low_suits, other) << face),
                high & ~(look_up(high_suits, face) << other | look_up(high_suits, other) << face)};
    }

    [[gnu::always_inline]] Lanes faces_in(const Lanes& suit) const {
        return when(suit > 3, high, low) >> (8 * suit & 24) & 0xFF;
    }
};

namespace detail {
/// Where no count scores, every play that fits is taken to. A *rest* is the count of the other ends, and a
/// set of rests or worths has a bit for each.
struct ReplyTables {
    /// The rests at which a tile scores: by the set of faces below 3 that it may show, by the set of the
    /// higher ones, and by a double's face.
    std::array<std::uint32_t, 8> rests_of_low_faces{};
    std::array<std::uint32_t, 16> rests_of_high_faces{};
    std::array<std::uint32_t, 8> rests_of_double{};
    /// The counts below 32 that score.
    std::uint32_t counts = 0;
    /// By folded rest: the tiles that score, each in the suit of the face that it shows, as halves of
    /// `Suits`.
    std::array<std::uint32_t, scoring_period + 1> showing_low{};
    std::array<std::uint32_t, scoring_period + 1> showing_high{};

    explicit constexpr ReplyTables(Counting counting) {
        std::uint64_t scoring = 0;
        for (int count = 0; count < count_limit; ++count) {
            scoring |= std::uint64_t{counting == Counting::none || points_of_count(counting, count) > 0}
                       << count;
        }
        const auto rests_for = [scoring](int worth) { return static_cast<std::uint32_t>(scoring >> worth); };
        counts = rests_for(0);
        for (std::size_t faces = 0; faces < rests_of_high_faces.size(); ++faces) {
            for (const int face : EachBit(faces)) {
                rests_of_low_faces[faces % 8] |= face < 3 ? rests_for(face) : 0;
                rests_of_high_faces[faces] |= rests_for(face + 3);
            }
        }
        for (int face = 0; face < face_count; ++face) {
            rests_of_double[face] = rests_for(2 * face);
            for (int shown = 0; shown < face_count; ++shown) {
                add_showing(suit_bit(shown, face), rests_for(shown == face ? 2 * shown : shown));
            }
        }
    }

private:
    constexpr void add_showing(Suits tile, std::uint32_t rests) {
        for (const int rest : EachBit(rests % (2U << scoring_period))) {
            showing_low[rest] |= static_cast<std::uint32_t>(tile);
            showing_high[rest] |= static_cast<std::uint32_t>(tile >> 32);
        }
    }
};

inline constexpr std::array reply_tables{ReplyTables(Counting::none), ReplyTables(Counting::fives),
                                         ReplyTables(Counting::fives_threes)};
}  // namespace detail

/// The next seat's plays, as a byte for each arm and in it a bit for the face that would be shown. The arms
/// that a reply would open at the spinner are left out of its answers.
template <typename Lanes>
struct Replies {
    Lanes all = 0;
    Lanes scoring = 0;
    /// Those after which the mover could score, or where nothing scores, could play.
    Lanes answered = 0;

    /// `kept` is the mover's hand, and `pool` what the next seat may hold.
    [[gnu::always_inline]] Replies(const Ends<Lanes>& ends, Counting counting, const SuitLanes<Lanes>& kept,
                                   const SuitLanes<Lanes>& pool) {
        const detail::ReplyTables& tables = detail::reply_tables[static_cast<std::size_t>(counting)];
        std::array<Lanes, all_arms.size()> rests;
#pragma GCC unroll 4
        for (std::size_t arm = 0; arm < rests.size(); ++arm) {
            rests[arm] = scoring_rests(tables, ends.arms[arm].face, kept);
        }
#pragma GCC unroll 4
        for (std::size_t arm = 0; arm < rests.size(); ++arm) {
            const End<Lanes>& end = ends.arms[arm];
            Lanes elsewhere = 0;
#pragma GCC unroll 4
            for (std::size_t other = 0; other < rests.size(); ++other) {
                if (other != arm) {
                    elsewhere = elsewhere | rests[other] >> (end.rest + ends.arms[other].rest - ends.sum);
                }
            }
            const Lanes plays = pool.faces_in(end.face);
            const Lanes answers =
                faces_worth(elsewhere, end.face) | faces_scored_on(tables, end.folded_rest(), kept);
            const auto place = static_cast<int>(8 * arm);
            all = all | plays << place;
            scoring = scoring |
                      (plays & faces_worth(static_cast<int>(tables.counts) >> end.folded_rest(), end.face))
                          << place;
            answered = answered | (plays & answers) << place;
        }
    }

private:
    /// The rests at which one of these tiles would score on a face.
    [[gnu::always_inline]] static Lanes scoring_rests(const detail::ReplyTables& tables, const Lanes& face,
                                                      const SuitLanes<Lanes>& tiles) {
        const Lanes faces = tiles.faces_in(face);
        const Lanes others = faces & ~(1 << face);
        return look_up(tables.rests_of_low_faces, others & 7) |
               look_up(tables.rests_of_high_faces, others >> 3) |
               when(faces > others, look_up(tables.rests_of_double, face));
    }

    /// In the low byte, the faces on which one of these tiles would score at a folded rest.
    [[gnu::always_inline]] static Lanes faces_scored_on(const detail::ReplyTables& tables, const Lanes& rest,
                                                        const SuitLanes<Lanes>& tiles) {
        const Lanes four = (tiles.low & look_up(tables.showing_low, rest)) |
                           (tiles.high & look_up(tables.showing_high, rest));
        const Lanes two = four | four >> 16;
        return two | two >> 8;
    }

    /// From a bit for each worth of an end, one for each face shown over `face`. A double counts twice.
    [[gnu::always_inline]] static Lanes faces_worth(const Lanes& worths, const Lanes& face) {
        return (worths & ~(1 << face)) | (worths >> face & 1 << face);
    }
};

}  // namespace parlour::dominoes
