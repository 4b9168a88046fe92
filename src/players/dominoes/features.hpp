#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/dominoes/position.hpp"
#include "players/dominoes/greedy.hpp"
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
using Features = std::array<int, feature_count>;
inline constexpr int feature_unit = 256;

namespace detail {
/// The chance, in 256ths less one, that `held` tiles out of `pool` miss all of `wanted`.
inline constexpr auto miss_chances = [] {
    using Row = std::array<std::uint8_t, tile_count + 1>;
    std::array<std::array<Row, tile_count>, tile_count> chances{};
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
        : settings_(position.settings),
          table_(position.table),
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
            others_[index] = {pool, held, detail::miss_chances[size_of(pool)][held].data()};
        }
        lateness_ = feature_unit / std::min(others_[0].held, size_of(hand_));
    }

    constexpr Features features_of(Play play) const {
        Table table = table_;
        table.lay(play);
        const Tiles fitting = table.fitting();
        const Tiles rest = hand_ & ~only(play.tile);
        const Tiles shown_suit = rest & suit_of(table.face(play.arm));
        const int covered = other_face(play.tile, table.face(play.arm));
        const int stuck = others_[0].misses(fitting);

        Features features{};
        features[pips_shed] = pips_of(play.tile) * feature_unit;
        features[pips_shed_late] = pips_of(play.tile) * lateness_;
        features[double_shed] = flag(is_double(play.tile));
        features[next_seat_stuck] = stuck;
        features[next_seat_stuck_late] = stuck * lateness_ / feature_unit;
        features[next_seat_stuck_times_stock] = stuck * stock_;
        features[second_seat_stuck] = settings_.seats > 2 ? others_[1].misses(fitting) : 0;
        features[third_seat_stuck] = settings_.seats > 3 ? others_[2].misses(fitting) : 0;
        features[next_seat_replies] = size_of(fitting & others_[0].pool) * feature_unit;
        features[own_replies] = size_of(rest & fitting) * feature_unit;
        features[no_own_reply] = flag((rest & fitting) == 0);
        features[shown_suit_held] = size_of(shown_suit) * feature_unit;
        features[shown_suit_gone] = flag(shown_suit == 0);
        features[covered_suit_gone] = flag((rest & suit_of(covered)) == 0);
        if (((rest | unseen_) & fitting) == 0) [[unlikely]] {
            features[lead_if_blocked] = others_[0].likely_pips(stock_) - pips_in(rest) * feature_unit;
        }
        if (has_plain_fives(settings_)) {
            const Tiles scoring = scoring_tiles(table, Counting::fives);
            // The next count is this one with an end changed, and a score is at least five.
            const int likely_score = std::max(table.count(), 5);
            features[points_scored] = points_of_count(Counting::fives, table.count()) * feature_unit;
            features[count_left] = table.count() * feature_unit;
            features[next_seat_scores] = (feature_unit - others_[0].misses(scoring)) * likely_score;
            features[own_score_ready] = flag((rest & scoring) != 0) * likely_score;
        } else if (settings_.has_count()) {
            add_scoring(features, table, rest);
        }
        return features;
    }

private:
    struct OtherSeat {
        /// The tiles that it may hold.
        Tiles pool = 0;
        int held = 0;
        const std::uint8_t* miss_chances = nullptr;

        constexpr int misses(Tiles tiles) const { return miss_chances[size_of(tiles & pool)]; }
        constexpr int likely_pips(int drawn) const {
            return pips_in(pool) * (held + drawn) * feature_unit / size_of(pool);
        }
    };

    static constexpr int flag(bool is_so) { return is_so ? feature_unit : 0; }

    /// What a count would be worth to a side that has this score. An exact finish is worth a few scores more.
    constexpr int worth_of_count(int count, int score) const {
        const int points = settings_.allowed(settings_.points_for(count), score);
        const int finish = settings_.counting == Counting::fives ? 30 : 8;
        return score + points >= settings_.target ? points + finish : points;
    }

    /// Where the count says little of the next score, each reply is reckoned by itself.
    constexpr void add_scoring(Features& features, const Table& table, Tiles rest) const {
        const OtherSeat& next = others_[0];
        int next_points = 0;
        int own_best = 0;
        for (const Arm arm : all_arms) {
            const Tiles scoring = scoring_tiles(table, arm, settings_.counting);
            for (const Tile tile : EachBit<Tile>(scoring & next.pool)) {
                next_points += worth_of_count(count_after(table, tile, arm), next_score_);
            }
            for (const Tile tile : EachBit<Tile>(scoring & rest)) {
                own_best = std::max(own_best, worth_of_count(count_after(table, tile, arm), own_score_));
            }
        }
        features[points_scored] = worth_of_count(table.count(), own_score_) * feature_unit;
        features[count_left] = table.count() * feature_unit;
        features[next_seat_scores] = next_points * next.held * feature_unit / size_of(next.pool);
        features[own_score_ready] = own_best * feature_unit;
    }

    const Settings& settings_;
    const Table& table_;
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
