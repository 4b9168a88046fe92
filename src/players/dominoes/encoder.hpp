#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "nets/network.hpp"
#include "players/dominoes/policy.hpp"
#include "players/dominoes/winning_chance.hpp"

namespace parlour::dominoes {

/// What the network is shown of each play of the seat to move. Like `Outlook`, it reads no hidden tile.
class Encoder {
    /// Each of these has its own rows, and a play picks one of them, or for the last two, several.
    enum Group : std::uint8_t {
        rule_set,
        hand_sizes,
        stock_size,
        needs,
        tile_laid,
        open_count,
        threat,
        replies,
        others_stuck,
        tiles_kept,
        arm_played,
        other_arms,
        quarters_of_hand,
        group_count
    };

    static constexpr int arm_states = (face_count + 1) * 3 * 4 * 5;
    static constexpr int quarter = tile_count / 4;
    static constexpr auto first_rows = [] {
        constexpr std::array<int, group_count> sizes{2 * fitted_policy_count,
                                                     12 * 12,
                                                     12 * 6,
                                                     8 * 8,
                                                     7 * 7 * 2,
                                                     40 * 3,
                                                     8 * 8,
                                                     16 * 4,
                                                     8 * 8,
                                                     8 * 16,
                                                     arm_states,
                                                     arm_states,
                                                     4 << quarter};
        std::array<int, group_count + 1> starts{};
        std::partial_sum(sizes.begin(), sizes.end(), starts.begin() + 1);
        return starts;
    }();

public:
    static constexpr nets::Shape shape{
        .rows = first_rows.back(), .picks = group_count + 5, .width = 128, .heads = 2 * fitted_policy_count};

    /// `policy` is the number of the fitted policy that these rules take.
    Encoder(const Position& position, const CommonKnowledge& common, std::size_t policy, int stride)
        : position_(position),
          hand_(position.hands[position.turn]),
          next_(position.settings.next(position.turn)),
          pool_(all_tiles & ~hand_ & ~common.played & ~common.lacked[next_]),
          head_(2 * policy + Policy::phase_of(position)),
          stride_(stride) {}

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
        const int own_score = position_.scores[position_.turn];
        const int points = settings.allowed(settings.points_for(table.count()), own_score);
        const int next_held = size_of(position_.hands[next_]);
        const int shown = table.face(play.arm);

        pick(rule_set, static_cast<int>(head_));
        pick(hand_sizes, joint<12, 12>(size_of(rest), next_held));
        pick(stock_size, joint<12, 6>(static_cast<int>(position_.stock.tiles().size()),
                                      size_of(position_.hands[settings.next(next_)])));
        pick(needs, joint<8, 8>(nearness(own_score + points), nearness(position_.scores[next_])));
        pick(tile_laid, 2 * joint<7, 7>(other_face(play.tile, shown), shown) + static_cast<int>(points > 0));

        Tiles scoring = 0;
        int threatened = 0;
        int threats = 0;
        for (const Arm arm : all_arms) {
            const Tiles on_arm = scoring_tiles(table, arm, settings.counting);
            scoring |= on_arm;
            for (const Tile tile : EachBit<Tile>(on_arm & pool_)) {
                threatened = std::max(threatened, settings.points_for(count_after(table, tile, arm)));
                ++threats;
            }
            const int face = table.face(arm);
            const int kind = table.worth(arm) > face ? 2 : static_cast<int>(table.worth(arm) == face);
            pick(arm == play.arm ? arm_played : other_arms,
                 (face * 3 + kind) * 20 +
                     joint<4, 5>(size_of(rest & suit_of(face)), size_of(pool_ & suit_of(face))));
        }
        pick(open_count, joint<40, 3>(table.count(), size_of(rest & scoring)));
        pick(threat,
             joint<8, 8>(threats, settings.counting == Counting::fives ? threatened / 5 : threatened));
        pick(replies, joint<16, 4>(features[next_seat_stuck] / 16, features[own_replies] / feature_unit));
        pick(others_stuck, joint<8, 8>(features[second_seat_stuck] / 32, features[third_seat_stuck] / 32));
        pick(tiles_kept, joint<8, 16>(suits_in(rest), pips_in(rest) / 4));
        for (int part = 0; part < 4; ++part) {
            pick(quarters_of_hand, part << quarter | static_cast<int>(rest >> (part * quarter) & 127));
        }
        return inputs;
    }

private:
    /// One number for two counts, each cut off at its number of states.
    template <int FirstStates, int SecondStates>
    static constexpr int joint(int first, int second) {
        return std::min(first, FirstStates - 1) * SecondStates + std::min(second, SecondStates - 1);
    }

    static constexpr int suits_in(Tiles tiles) {
        int suits = 0;
        for (int face = 0; face < face_count; ++face) {
            suits += static_cast<int>((tiles & suit_of(face)) != 0);
        }
        return suits;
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
    /// The tiles that the next seat may hold.
    Tiles pool_;
    std::size_t head_;
    int stride_;
};

}  // namespace parlour::dominoes
