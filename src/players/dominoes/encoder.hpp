#pragma once

#include <algorithm>
#include <array>
#include <bit>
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

    /// `policy` is the number of the fitted policy that these rules take.
    Encoder(const Position& position, const CommonKnowledge& common, std::size_t policy, int stride)
        : position_(position),
          hand_(position.hands[position.turn]),
          next_(position.settings.next(position.turn)),
          unseen_(all_tiles & ~hand_ & ~common.played),
          pool_(unseen_ & ~common.lacked[next_]),
          likely_(pool_ & ~common.spurned[next_]),
          likely_suits_(suits_of(likely_)),
          pips_to_win_(joint<12, 10>(pips_in(pool_) * size_of(position.hands[next_]) / (6 * size_of(pool_)),
                                     pips_in(unseen_) / 12)),
          head_(2 * policy + Policy::phase_of(position)),
          stride_(stride) {
        for (int face = 0; face < face_count; ++face) {
            suit_states_[face] = suit_state<6>(pool_, unseen_, face) * 4 * 2 * 5;
        }
    }

    /// `worth` is the linear policy's, to which the network adds.
    nets::Inputs<shape> inputs(Play play, const Features& features, int worth) const {
        nets::Inputs<shape> inputs{.head = head_, .material = worth};
        std::size_t picked = 0;
        const auto pick = [&](Group group, int state) {
            inputs.rows[picked++] = static_cast<std::uint16_t>(first_rows[group] + state);
        };
        const Settings& settings = position_.settings;
        Table table = position_.table;
        table.lay(play);
        const Tiles rest = hand_ & ~only(play.tile);
        const Tiles fitting = table.fitting();
        const Tiles scoring = scoring_tiles(table, settings.counting);
        const int own_score = position_.scores[position_.turn];
        const int points = settings.allowed(settings.points_for(table.count()), own_score);
        const int next_held = size_of(position_.hands[next_]);
        const int stock = static_cast<int>(position_.stock.tiles().size());
        const int shown = table.face(play.arm);

        pick(rule_set, static_cast<int>(head_));
        pick(hand_sizes, joint<12, 12>(size_of(rest), next_held));
        pick(stock_size, joint<12, 6>(stock, size_of(position_.hands[settings.next(next_)])));
        pick(needs, joint<8, 8>(nearness(own_score + points), nearness(position_.scores[next_])));
        pick(pips_to_win, pips_to_win_);
        pick(tile_laid, 2 * joint<7, 7>(other_face(play.tile, shown), shown) + static_cast<int>(points > 0));
        pick(tiles_kept, joint<8, 16>(suits_in(rest), pips_in(rest) / 4));
        pick(open_count, joint<40, 3>(table.count(), size_of(rest & scoring)));
        pick(threat, joint<6 * 8, 3>(joint<6, 8>(size_of(scoring & likely_), best_score(table, likely_)),
                                     size_of(scoring & pool_ & ~likely_)));
        pick(own_plays, joint<6, 10>(size_of(fitting & rest), size_of(rest)));
        pick(next_plays, joint<12, 10>(size_of(fitting & pool_), next_held));
        pick(likely_plays, joint<12, 4>(size_of(fitting & likely_), size_of(fitting & pool_ & ~likely_)));
        pick(likely_hand, joint<20, 10>(size_of(likely_), next_held));
        pick(draws, joint<10, 15>(size_of(fitting & unseen_), stock));
        pick(others_stuck, joint<8, 8>(features[second_seat_stuck] / 32, features[third_seat_stuck] / 32));

        // A seat that has no likely tile for the table will play an unlikely one, or one that it draws.
        const Replies replies(table, settings.counting, suits_of(rest),
                              (fitting & likely_) != 0 ? likely_suits_ : suits_of(unseen_));
        const int count = std::max(std::popcount(replies.all), 1);
        pick(answers,
             joint<9, 6>((8 * std::popcount(replies.answered) + count / 2) / count, table.count() / 5));
        pick(answers_to_scores, joint<4, 4>(std::popcount(replies.scoring & replies.answered),
                                            std::popcount(replies.scoring & ~replies.answered)));

        // Four bits for each face.
        std::uint32_t arms_showing = 0;
        for (const Arm arm : all_arms) {
            arms_showing += 1U << (4 * table.face(arm));
        }
#pragma GCC unroll 7
        for (int face = 0; face < face_count; ++face) {
            pick(suits, suit_states_[face] + suit_state<4>(rest, rest, face) * 5 +
                            static_cast<int>(arms_showing >> (4 * face) & 15));
        }
        return inputs;
    }

private:
    /// One number for two counts, each cut off at its number of states.
    template <int FirstStates, int SecondStates>
    static constexpr int joint(int first, int second) {
        return std::min(first, FirstStates - 1) * SecondStates + std::min(second, SecondStates - 1);
    }

    /// How many of a suit's other tiles are among `tiles`, and whether its double is among `with_double`.
    template <int Counts>
    static constexpr int suit_state(Tiles tiles, Tiles with_double, int face) {
        return joint<Counts, 2>(size_of(tiles & suit_of(face) & ~doubles),
                                static_cast<int>(contains(with_double, tile_of(face, face))));
    }

    static constexpr int suits_in(Tiles tiles) {
        int held = 0;
        for (int face = 0; face < face_count; ++face) {
            held += static_cast<int>((tiles & suit_of(face)) != 0);
        }
        return held;
    }

    /// The points of the highest scoring count that one of these tiles would make. Five count as one.
    int best_score(const Table& table, Tiles tiles) const {
        const Settings& settings = position_.settings;
        int best = 0;
        for (const Arm arm : all_arms) {
            const Tiles scoring = tiles & scoring_tiles(table, arm, settings.counting);
            const int count = count_after(table, heaviest_of(scoring | 1), arm);
            best = std::max(best, scoring == 0 ? 0 : count);
        }
        return settings.counting == Counting::fives ? best / 5 : settings.points_for(best);
    }

    /// 0 at the target, and rising ever more slowly with the points that are needed.
    int nearness(int score) const {
        const int need = 4 * (position_.settings.target - score);
        int steps = 0;
        for (const int strides : {0, 1, 2, 3, 4, 7, 14}) {
            steps += static_cast<int>(need > strides * stride_);
        }
        return steps;
    }

    const Position& position_;
    Tiles hand_;
    Seat next_;
    Tiles unseen_;
    /// The tiles that the next seat may hold, and those of them that it has not spurned.
    Tiles pool_;
    Tiles likely_;
    Suits likely_suits_;
    /// The part of each suit's state that no play changes.
    std::array<int, face_count> suit_states_{};
    int pips_to_win_;
    std::size_t head_;
    int stride_;
};

}  // namespace parlour::dominoes
