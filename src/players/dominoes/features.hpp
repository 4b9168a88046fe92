#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/dominoes/position.hpp"
#include "players/dominoes/ends.hpp"
#include "players/dominoes/knowledge.hpp"

namespace parlour::dominoes {

/// What the policy looks at in a play. A chance is that of a seat holding no tile that fits.
enum Feature : std::uint8_t {
    points_scored,
    pips_shed,
    pips_shed_late,
    double_shed,
    count_left,
    next_seat_stuck,
    next_seat_stuck_late,
    next_seat_stuck_times_stock,
    second_seat_stuck,
    third_seat_stuck,
    next_seat_replies,
    next_seat_scores,
    own_replies,
    no_own_reply,
    own_score_ready,
    shown_suit_held,
    shown_suit_gone,
    covered_suit_gone,
    lead_if_blocked,
    feature_count
};

/// In 256ths.
template <typename Lanes>
using BasicFeatures = std::array<Lanes, feature_count>;
using Features = BasicFeatures<int>;
inline constexpr int feature_unit = 256;

namespace detail {
using MissChances = std::array<std::uint8_t, 32>;

/// The chance, in 256ths less one, that `held` tiles out of `pool` miss all of `wanted`.
inline constexpr auto miss_chances = [] {
    std::array<std::array<MissChances, tile_count>, tile_count> chances{};
    for (int pool = 0; pool < tile_count; ++pool) {
        for (int held = 0; held <= pool; ++held) {
            int chance = (feature_unit - 1) << 16;
            for (int wanted = 0; chance > 0; ++wanted) {
                chances[pool][held][wanted] = static_cast<std::uint8_t>(chance >> 16);
                chance = wanted < pool ? chance * (pool - held - wanted) / (pool - wanted) : 0;
            }
        }
    }
    return chances;
}();
}  // namespace detail

/// Describes the plays of the seat to move. It reads that seat's tiles and only the sizes of the other hands,
/// so a simulated seat knows no more than a real one.
class Outlook {
public:
    constexpr Outlook(const Position& position, const CommonKnowledge& common)
        : position_(position),
          settings_(position.settings),
          hand_(position.hands[position.turn]),
          unseen_(all_tiles & ~hand_ & ~common.played),
          own_score_(position.scores[position.turn]),
          next_score_(position.scores[settings_.next(position.turn)]),
          stock_(static_cast<int>(position.stock.tiles().size())) {
        Seat seat = position.turn;
        for (int index = 0; index + 1 < settings_.seats; ++index) {
            seat = settings_.next(seat);
            const Tiles pool = unseen_ & ~common.lacked[seat];
            const int held = size_of(position.hands[seat]);
            others_[index] = {pool, held, &detail::miss_chances[size_of(pool)][held]};
        }
        lateness_ = feature_unit / std::min(others_[0].held, size_of(hand_));
    }

    constexpr const Position& position() const { return position_; }

    /// The chance that the seat so many turns on holds none of these tiles. It is 0 if there is no such seat.
    template <typename Lanes>
    [[gnu::always_inline]] Lanes chance_to_lack(int turns, const Lanes& tiles) const {
        const OtherSeat& seat = others_[turns - 1];
        return turns == 1 || turns < settings_.seats ? look_up(*seat.miss_chances, size_of(tiles & seat.pool))
                                                     : 0;
    }

    Features features_of(Play play) const {
        Ends<int> ends;
        ends.lay(only(play, position_.table), position_.table, settings_.counting);
        return features_of(ends);
    }

    template <typename Lanes>
    [[gnu::always_inline]] BasicFeatures<Lanes> features_of(const Ends<Lanes>& ends) const {
        const Lanes& fitting = ends.fitting;
        const Lanes rest = hand_ & ~ends.tile;
        const Lanes pips = ends.shown + ends.covered;
        const Lanes shown_suit = rest & suit_for(ends.shown);
        const Lanes stuck = chance_to_lack(1, fitting);

        BasicFeatures<Lanes> features;
        features[pips_shed] = pips * feature_unit;
        features[pips_shed_late] = pips * lateness_;
        features[double_shed] = when(ends.shown == ends.covered, feature_unit);
        features[next_seat_stuck] = stuck;
        features[next_seat_stuck_late] = stuck * lateness_ / feature_unit;
        features[next_seat_stuck_times_stock] = stuck * stock_;
        features[second_seat_stuck] = chance_to_lack(2, fitting);
        features[third_seat_stuck] = chance_to_lack(3, fitting);
        features[next_seat_replies] = size_of(fitting & others_[0].pool) * feature_unit;
        features[own_replies] = size_of(rest & fitting) * feature_unit;
        features[no_own_reply] = when((rest & fitting) == 0, feature_unit);
        features[shown_suit_held] = size_of(shown_suit) * feature_unit;
        features[shown_suit_gone] = when(shown_suit == 0, feature_unit);
        features[covered_suit_gone] = when((rest & suit_for(ends.covered)) == 0, feature_unit);
        features[lead_if_blocked] = 0;
        if (const auto blocks = ((rest | unseen_) & fitting) == 0; lanes_where(blocks) != 0) [[unlikely]] {
            features[lead_if_blocked] =
                when(blocks, others_[0].likely_pips(stock_) - (pips_in(hand_) - pips) * feature_unit);
        }
        if (has_plain_fives(settings_)) {
            // The next count is this one with an end changed, and a score is at least five.
            const Lanes likely_score = greater(ends.count, 5);
            features[points_scored] = points_for(ends.count, Counting::fives) * feature_unit;
            features[count_left] = ends.count * feature_unit;
            features[next_seat_scores] = (feature_unit - chance_to_lack(1, ends.scoring)) * likely_score;
            features[own_score_ready] = when((rest & ends.scoring) == 0, 0, likely_score * feature_unit);
        } else if (settings_.has_count()) {
            add_scoring(features, ends, rest);
        } else {
            features[points_scored] = features[count_left] = 0;
            features[next_seat_scores] = features[own_score_ready] = 0;
        }
        return features;
    }

private:
    struct OtherSeat {
        /// The tiles that it may hold.
        Tiles pool = 0;
        int held = 0;
        const detail::MissChances* miss_chances = nullptr;

        constexpr int likely_pips(int drawn) const {
            return pips_in(pool) * (held + drawn) * feature_unit / size_of(pool);
        }
    };

    /// What a count would be worth to a side that has this score. An exact finish is worth a few scores more.
    template <typename Lanes>
    [[gnu::always_inline]] Lanes worth_of_count(const Lanes& count, int score) const {
        const Lanes points = points_allowed(count, score, settings_);
        const int finish = settings_.counting == Counting::fives ? 30 : 8;
        return points + when(settings_.target - score > points, 0, finish);
    }

    /// Where the count says little of the next score, each reply is reckoned by itself.
    template <typename Lanes>
    [[gnu::always_inline]] void add_scoring(BasicFeatures<Lanes>& features, const Ends<Lanes>& ends,
                                            const Lanes& rest) const {
        const OtherSeat& next = others_[0];
        Lanes next_points = 0;
        Lanes own_best = 0;
#pragma GCC unroll 4
        for (const End<Lanes>& end : ends.arms) {
            Lanes tiles = end.scoring & (rest | next.pool);
            for (; lanes_where(tiles > 0) != 0; tiles = tiles & (tiles - 1)) {
                const Lanes tile = tiles & ~(tiles - 1);
                const Lanes count = end.count_after(tile);
                next_points = next_points + when((tile & next.pool) > 0, worth_of_count(count, next_score_));
                own_best = greater(own_best, when((tile & rest) > 0, worth_of_count(count, own_score_)));
            }
        }
        features[points_scored] = worth_of_count(ends.count, own_score_) * feature_unit;
        features[count_left] = ends.count * feature_unit;
        features[next_seat_scores] =
            small_quotient(next_points * (next.held * feature_unit), size_of(next.pool));
        features[own_score_ready] = own_best * feature_unit;
    }

    const Position& position_;
    const Settings& settings_;
    Tiles hand_;
    Tiles unseen_;
    int own_score_;
    int next_score_;
    int stock_;
    /// In turn order.
    std::array<OtherSeat, max_seats - 1> others_{};
    /// Rises to one as this hand or the next runs out.
    int lateness_ = 0;
};

}  // namespace parlour::dominoes
