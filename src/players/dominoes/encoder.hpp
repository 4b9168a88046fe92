#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "nets/network.hpp"
#include "players/dominoes/policy.hpp"
#include "players/dominoes/replies.hpp"
#include "players/dominoes/winning_chance.hpp"

namespace parlour::dominoes {

/// What the network is shown of each play of the seat to move. Like `Outlook`, it reads no hidden tile.
class Encoder {
    /// Each of these has its own rows, and a play picks one of them. The suits pick one each from the same
    /// rows, so what is learnt of one suit holds for all.
    enum Group : std::uint8_t {
        rule_set,
        hand_sizes,
        stock_size,
        needs,
        pips_to_win,
        tile_laid,
        tiles_kept,
        open_count,
        threat,
        own_plays,
        next_plays,
        likely_plays,
        likely_hand,
        draws,
        others_stuck,
        answers,
        answers_to_scores,
        suits,
        group_count
    };

    static constexpr auto first_rows = [] {
        constexpr std::array<int, group_count> sizes{2 * fitted_policy_count,
                                                     12 * 12,
                                                     12 * 6,
                                                     8 * 8,
                                                     12 * 10,
                                                     7 * 7 * 2,
                                                     8 * 16,
                                                     40 * 3,
                                                     6 * 8 * 3,
                                                     6 * 10,
                                                     12 * 10,
                                                     12 * 4,
                                                     20 * 10,
                                                     10 * 15,
                                                     8 * 8,
                                                     9 * 6,
                                                     4 * 4,
                                                     6 * 2 * 4 * 2 * 5};
        std::array<int, group_count + 1> starts{};
        std::partial_sum(sizes.begin(), sizes.end(), starts.begin() + 1);
        return starts;
    }();

public:
    static constexpr nets::Shape shape{.rows = first_rows.back(),
                                       .picks = group_count - 1 + face_count,
                                       .width = 128,
                                       .heads = 2 * fitted_policy_count};

    /// The inputs for a play in each lane.
    template <typename Lanes>
    struct Encoded {
        std::array<Lanes, shape.picks> rows;
        /// The linear policy's worth, to which the network adds.
        Lanes worth;
        std::size_t head;

        [[gnu::always_inline]] nets::Inputs<shape> inputs(int lane) const {
            nets::Inputs<shape> inputs;
#pragma GCC unroll 32
            for (std::size_t pick = 0; pick < shape.picks; ++pick) {
                inputs.rows[pick] = static_cast<std::uint16_t>(in_lane(rows[pick], lane));
            }
            inputs.head = head;
            inputs.material = in_lane(worth, lane);
            return inputs;
        }

        [[gnu::always_inline]] void pick(Group group, const Lanes& state) {
            rows[group] = first_rows[group] + state;
        }
    };

    /// `policy` is the number of the fitted policy that these rules take.
    Encoder(const Outlook& outlook, const CommonKnowledge& common, std::size_t policy, int stride)
        : outlook_(outlook),
          position_(outlook.position()),
          hand_(position_.hands[position_.turn]),
          next_(position_.settings.next(position_.turn)),
          next_held_(size_of(position_.hands[next_])),
          unseen_(all_tiles & ~hand_ & ~common.played),
          pool_(unseen_ & ~common.lacked[next_]),
          likely_(pool_ & ~common.spurned[next_]),
          head_(2 * policy + Policy::phase_of(position_)),
          stride_(stride) {}

    template <typename Lanes>
    [[gnu::always_inline]] Encoded<Lanes> encode(const RatedPlays<Lanes>& plays) const {
        Encoded<Lanes> encoded;
        encoded.worth = plays.worth;
        encoded.head = head_;
        add_situation(encoded);
        add_play(encoded, plays.ends);
        add_suits(encoded, plays.ends);
        add_replies(encoded, plays.ends);
        return encoded;
    }

private:
    int stock() const { return static_cast<int>(position_.stock.tiles().size()); }

    /// What no play changes.
    template <typename Lanes>
    [[gnu::always_inline]] void add_situation(Encoded<Lanes>& encoded) const {
        const int held_after_next = size_of(position_.hands[position_.settings.next(next_)]);
        encoded.pick(rule_set, static_cast<int>(head_));
        encoded.pick(hand_sizes, joint<12, 12>(size_of(hand_) - 1, next_held_));
        encoded.pick(stock_size, joint<12, 6>(stock(), held_after_next));
        encoded.pick(pips_to_win, joint<12, 10>(pips_in(pool_) * next_held_ / (6 * size_of(pool_)),
                                                pips_in(unseen_) / 12));
        encoded.pick(likely_hand, joint<20, 10>(size_of(likely_), next_held_));
    }

    /// What it scores, and the tiles that fit and score after it.
    template <typename Lanes>
    [[gnu::always_inline]] void add_play(Encoded<Lanes>& encoded, const Ends<Lanes>& ends) const {
        const int own_score = position_.scores[position_.turn];
        const Lanes points = points_allowed(ends.count, own_score, position_.settings);
        encoded.pick(needs, joint<8, 8>(nearness(own_score + points), nearness(position_.scores[next_])));
        encoded.pick(tile_laid, 2 * (face_count * ends.covered + ends.shown) + lesser(points, 1));

        const Lanes rest = hand_ & ~ends.tile;
        encoded.pick(open_count, joint<40, 3>(ends.count, size_of(rest & ends.scoring)));
        encoded.pick(threat, joint<6 * 8, 3>(joint<6, 8>(size_of(ends.scoring & likely_), best_score(ends)),
                                             size_of(ends.scoring & (pool_ & ~likely_))));

        const Lanes possible = size_of(ends.fitting & pool_);
        const Lanes likely = size_of(ends.fitting & likely_);
        encoded.pick(own_plays, joint<6, 10>(size_of(ends.fitting & rest), size_of(hand_) - 1));
        encoded.pick(next_plays, joint<12, 10>(possible, next_held_));
        encoded.pick(likely_plays, joint<12, 4>(likely, possible - likely));
        encoded.pick(draws, joint<10, 15>(size_of(ends.fitting & unseen_), stock()));
        encoded.pick(others_stuck, joint<8, 8>(outlook_.chance_to_lack(2, ends.fitting) >> 5,
                                               outlook_.chance_to_lack(3, ends.fitting) >> 5));
    }

    /// For each suit, the tiles that are out and those kept, and the arms that show it.
    template <typename Lanes>
    [[gnu::always_inline]] void add_suits(Encoded<Lanes>& encoded, const Ends<Lanes>& ends) const {
        // These counts have four bits for each face.
        int held = 0;
#pragma GCC unroll 7
        for (int face = 0; face < face_count; ++face) {
            held |= size_of(hand_ & suit_of(face) & ~doubles) << 4 * face;
        }
        const Lanes kept =
            held - when(ends.shown == ends.covered, 0, (1 << 4 * ends.shown) + (1 << 4 * ends.covered));
        Lanes showing = 0;
#pragma GCC unroll 4
        for (const End<Lanes>& end : ends.arms) {
            showing = showing + (1 << 4 * end.face);
        }

        const Lanes rest = hand_ & ~ends.tile;
        Lanes suits_kept = 0;
#pragma GCC unroll 7
        for (int face = 0; face < face_count; ++face) {
            const auto its_double = static_cast<int>(tile_of(face, face));
            const int out = joint<6, 2>(size_of(pool_ & suit_of(face) & ~doubles), unseen_ >> its_double & 1);
            const Lanes own = 2 * lesser(kept >> 4 * face & 15, 3) + (rest >> its_double & 1);
            encoded.rows[suits + face] =
                first_rows[suits] + out * 4 * 2 * 5 + own * 5 + (showing >> 4 * face & 15);
            suits_kept = suits_kept + lesser(own, 1);
        }
        encoded.pick(tiles_kept, joint<8, 16>(suits_kept, (pips_in(hand_) - ends.shown - ends.covered) >> 2));
    }

    template <typename Lanes>
    [[gnu::always_inline]] void add_replies(Encoded<Lanes>& encoded, const Ends<Lanes>& ends) const {
        // A seat that has no likely tile for the table will play an unlikely one, or one that it draws.
        const auto is_stuck = (ends.fitting & likely_) == 0;
        const auto likely = SuitLanes<Lanes>::of(suits_of(likely_));
        const auto unseen = SuitLanes<Lanes>::of(suits_of(unseen_));
        const Replies<Lanes> replies(
            ends, position_.settings.counting,
            SuitLanes<Lanes>::of(suits_of(hand_)).without(ends.shown, ends.covered),
            {when(is_stuck, unseen.low, likely.low), when(is_stuck, unseen.high, likely.high)});
        const Lanes count = greater(size_of(replies.all), 1);
        encoded.pick(answers, joint<9, 6>(small_quotient(8 * size_of(replies.answered) + (count >> 1), count),
                                          small_quotient(ends.count, 5)));
        encoded.pick(answers_to_scores, joint<4, 4>(size_of(replies.scoring & replies.answered),
                                                    size_of(replies.scoring & ~replies.answered)));
    }

    /// One number for two counts, each cut off at its number of states.
    template <int FirstStates, int SecondStates, typename Lanes>
    [[gnu::always_inline]] static Lanes joint(const Lanes& first, const auto& second) {
        return lesser(first, FirstStates - 1) * SecondStates + lesser(second, SecondStates - 1);
    }

    /// The points of the highest scoring count that a likely tile would make. Five count as one.
    template <typename Lanes>
    [[gnu::always_inline]] Lanes best_score(const Ends<Lanes>& ends) const {
        Lanes best = 0;
#pragma GCC unroll 4
        for (const End<Lanes>& end : ends.arms) {
            const Lanes scoring = end.scoring & likely_;
            best = greater(best, when(scoring > 0, end.count_after(scoring)));
        }
        const Counting counting = position_.settings.counting;
        return counting == Counting::fives ? small_quotient(best, 5) : points_for(best, counting);
    }

    /// 0 at the target, and rising ever more slowly with the points that are needed.
    template <typename Lanes>
    [[gnu::always_inline]] Lanes nearness(const Lanes& score) const {
        const Lanes need = 4 * (position_.settings.target - score);
        Lanes steps = 0;
#pragma GCC unroll 8
        for (const int strides : {0, 1, 2, 3, 4, 7, 14}) {
            steps = steps + when(need > strides * stride_, 1);
        }
        return steps;
    }

    const Outlook& outlook_;
    const Position& position_;
    Tiles hand_;
    Seat next_;
    int next_held_;
    Tiles unseen_;
    /// The tiles that the next seat may hold, and those of them that it has not spurned.
    Tiles pool_;
    Tiles likely_;
    std::size_t head_;
    int stride_;
};

}  // namespace parlour::dominoes
