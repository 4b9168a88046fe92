#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/result.hpp"
#include "games/dominoes/tile.hpp"
#include "games/seat.hpp"
#include "games/setup.hpp"

namespace parlour {
class RuleSet;
}  // namespace parlour

namespace parlour::dominoes {

// Each of these is in the order of its declaration.
enum class Variant : std::uint8_t { all_fives, draw, block, partnership, jamaican, fives_and_threes };
enum class FirstLead : std::uint8_t { lot, highest_double };
enum class LaterLead : std::uint8_t { next, out, winner, highest_double };
enum class Counting : std::uint8_t { none, fives, fives_threes };
enum class BlockedWinner : std::uint8_t { side, seat, nobody };
enum class AwardKind : std::uint8_t { rounded, others, difference, all, one };

/// The open ends never add up to this.
inline constexpr int count_limit = 64;

/// What a play that leaves this count is worth.
constexpr int points_of_count(Counting counting, int count) {
    if (counting == Counting::fives) {
        return count % 5 == 0 ? count : 0;
    }
    if (counting == Counting::none) {
        return 0;
    }
    return (count % 5 == 0 ? count / 5 : 0) + (count % 3 == 0 ? count / 3 : 0);
}

inline constexpr int highest_target = 10'000;

/// A value for each seat. Those beyond the seats in play stay zero.
template <typename T>
class PerSeat {
public:
    constexpr T& operator[](Seat seat) { return values_[index_of(seat)]; }
    constexpr const T& operator[](Seat seat) const { return values_[index_of(seat)]; }
    constexpr auto begin() const { return values_.begin(); }
    constexpr auto end() const { return values_.end(); }

    friend constexpr bool operator==(const PerSeat&, const PerSeat&) = default;

private:
    std::array<T, max_seats> values_{};
};

/// Partners each have their team's whole score.
using Scores = PerSeat<int>;

/// The rules of one game, checked and with their defaults filled in. declaration.cpp says what each means.
struct Settings {
    /// Only names the rules. The other fields decide the play.
    Variant variant = Variant::all_fives;
    std::uint8_t seats = 2;
    bool teams = false;
    /// The tiles that are never drawn.
    std::uint8_t reserve = 0;
    int target = 250;
    std::uint8_t tiles = 9;
    FirstLead first = FirstLead::lot;
    LaterLead lead = LaterLead::out;
    bool has_spinner = true;
    Counting counting = Counting::fives;
    BlockedWinner blocked = BlockedWinner::side;
    AwardKind award = AwardKind::rounded;
    std::uint8_t capicua = 0;
    bool is_exact = false;
    bool has_reset = false;

    static Result<Settings> of(const Rules& rules);
    static Settings from(const RuleSet& rules);
    Rules rules() const;
    RuleSet rule_set() const;

    constexpr int hand_size() const { return tiles; }
    /// The tiles left after the deal, the reserve included.
    constexpr int boneyard_size() const { return tile_count - seats * hand_size(); }
    constexpr bool has_draws() const { return reserve < boneyard_size(); }
    /// Whether plays score for the open ends.
    constexpr bool has_count() const { return counting != Counting::none; }

    /// `for (const Seat seat : settings.each_seat())`.
    constexpr EachBit<Seat> each_seat() const { return EachBit<Seat>((1U << seats) - 1); }
    constexpr Seat next(Seat seat) const {
        return seat_at(number_of(seat) == seats ? 0 : index_of(seat) + 1);
    }
    /// A seat without a partner is its own.
    constexpr Seat partner_of(Seat seat) const { return teams ? seat_at(index_of(seat) ^ 2) : seat; }
    constexpr bool is_same_side(Seat seat, Seat other) const {
        return other == seat || other == partner_of(seat);
    }
    constexpr int sides() const { return teams ? 2 : seats; }
    std::vector<int> in_play(const Scores& scores) const { return {scores.begin(), scores.begin() + seats}; }

    /// What a play is worth that leaves this count.
    constexpr int points_for(int count) const { return points_of_count(counting, count); }
    /// What a side that has `score` gets of one lot of points.
    constexpr int allowed(int points, int score) const {
        return is_exact && score + points > target ? 0 : points;
    }
    /// Scores a play that leaves this count, and returns its points.
    constexpr int score_play(Scores& scores, Seat seat, int count) const {
        const int points = allowed(points_for(count), scores[seat]);
        add_points(scores, seat, points);
        return points;
    }
    constexpr void add_points(Scores& scores, Seat seat, int points) const {
        scores[partner_of(seat)] = scores[seat] += points;
    }

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

/// About how many pips a point is worth. It puts rules that pay few points for a hand on one scale with the
/// rest.
constexpr int pips_per_point(const Settings& settings) {
    if (settings.award != AwardKind::one || settings.counting == Counting::fives) {
        return 1;
    }
    return settings.has_count() ? 4 : 20;
}

}  // namespace parlour::dominoes
