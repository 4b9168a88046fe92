#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/dominoes/tile.hpp"
#include "games/seat.hpp"
#include "games/setup.hpp"

namespace parlour::dominoes {

enum class Variant : std::uint8_t { all_fives, draw, block };
inline constexpr std::array<std::string_view, 3> variant_names{"all_fives", "draw", "block"};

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

/// The rules of one game, checked and with their defaults filled in.
struct Settings {
    Variant variant = Variant::all_fives;
    std::uint8_t seats = 2;
    bool teams = false;
    /// The tiles that are never drawn.
    std::uint8_t reserve = 0;
    int target = 250;

    static Result<Settings> of(const Rules& rules);
    Rules rules() const;

    int hand_size() const;
    /// The tiles left after the deal, the reserve included.
    int boneyard_size() const { return tile_count - seats * hand_size(); }
    int default_reserve() const;

    constexpr bool is_all_fives() const { return variant == Variant::all_fives; }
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

    /// What a play scores that leaves this count.
    constexpr int points_for(int count) const { return is_all_fives() && count % 5 == 0 ? count : 0; }
    constexpr void add_points(Scores& scores, Seat seat, int points) const {
        scores[partner_of(seat)] = scores[seat] += points;
    }

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace parlour::dominoes
