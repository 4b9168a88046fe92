#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "games/merrills/position.hpp"
#include "nets/network.hpp"

namespace parlour::merrills {

/// What the network is shown: how each of the sixteen lines is filled, the hands, the numbers of men, and how
/// many steps each side has.
class Encoder {
    static constexpr int line_states = 27;
    static constexpr int hand_states = men_per_side + 1;
    static constexpr int count_states = men_per_side - fewest_men + 1;
    static constexpr int step_states = 16;

    static constexpr int hand_rows = 16 * line_states;
    static constexpr int count_rows = hand_rows + hand_states * hand_states;
    static constexpr int step_rows = count_rows + 2 * count_states * count_states;

public:
    static constexpr nets::Shape shape{
        .rows = step_rows + 2 * step_states, .picks = 20, .width = 128, .heads = 4};

    /// Of a game that is not over.
    static nets::Inputs<shape> inputs(const Position& position) {
        nets::Inputs<shape> inputs;
        std::size_t picked = 0;
        const auto pick = [&](int row) { inputs.rows[picked++] = static_cast<std::uint16_t>(row); };
        // A line's three points are the low bits of each half.
        const auto pick_line = [&](PointsPair line) {
            line &= spread<PointsPair>(7);
            pick(static_cast<int>(picked) * line_states + states[(line | line >> 29) & 63]);
        };
        const PointsPair men = position.men();
        for (int ring = 0; ring < point_count; ring += 8) {
            pick_line(clockwise(men) >> ring);
            pick_line(men >> (ring + 1));
            pick_line(men >> (ring + 3));
            pick_line(men >> (ring + 5));
        }
        for (int midpoint = 0; midpoint < 8; midpoint += 2) {
            const PointsPair spoke = men >> midpoint & spread<PointsPair>(0x010101);
            pick_line(spoke | spoke >> 7 | spoke >> 14);
        }

        const Force own = position.mover();
        const Force other = position.opponent();
        const bool may_fly = position.variant() == Variant::standard;
        const int counts = (own.count() - fewest_men) * count_states + other.count() - fewest_men;
        // The variants differ only when a side is nearly down to three men.
        const bool differs = !may_fly && std::min(own.count(), other.count()) <= fewest_men + 2;
        pick(hand_rows + own.in_hand * hand_states + other.in_hand);
        pick(count_rows + 2 * counts + static_cast<int>(differs));
        pick(step_rows + steps_of(own.men, position.empty()));
        pick(step_rows + step_states + steps_of(other.men, position.empty()));

        inputs.head = own.in_hand > 0                          ? 0
                      : may_fly && own.count() == fewest_men   ? 1
                      : may_fly && other.count() == fewest_men ? 2
                                                               : 3;
        inputs.material = 100 * (own.count() - other.count());
        return inputs;
    }

private:
    /// From the mover's three bits and the opponent's, to a number in base three.
    static constexpr auto states = [] {
        constexpr std::array<std::size_t, 8> ternary{0, 1, 3, 4, 9, 10, 12, 13};
        std::array<std::uint8_t, 64> table{};
        for (std::size_t bits = 0; bits < table.size(); ++bits) {
            table[bits] = static_cast<std::uint8_t>(ternary[bits % 8] + 2 * ternary[bits / 8]);
        }
        return table;
    }();

    static constexpr int steps_of(Points men, Points empty) {
        return std::min(std::popcount(steps_between(men, empty)), step_states - 1);
    }
};

}  // namespace parlour::merrills
