#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "nets/network.hpp"
#include "players/merrills/measures.hpp"

namespace parlour::merrills {

/// What the network is shown: how each line is filled, the hands, the numbers of men, and how many steps each
/// side has. It has rows for sides of up to `Men`, for the corners' spokes if there are `Diagonals`, and for
/// `StepStates` numbers of steps.
template <typename MillPosition, int Men, bool Diagonals, int StepStates>
struct BasicEncoder {
    using Position = MillPosition;

    static constexpr int men_at_most = Men;
    static constexpr int lines = Diagonals ? 20 : 16;
    static constexpr int line_states = 27;
    static constexpr int hand_states = Men + 1;
    static constexpr int count_states = Men - fewest_men + 1;
    static constexpr int step_states = StepStates;

    static constexpr int hand_rows = lines * line_states;
    static constexpr int count_rows = hand_rows + hand_states * hand_states;
    static constexpr int step_rows = count_rows + 2 * count_states * count_states;

    static constexpr nets::Shape shape{
        .rows = step_rows + 2 * step_states, .picks = lines + 4, .width = 128, .heads = 4};

    static constexpr int hand_row(int own, int other) { return hand_rows + own * hand_states + other; }
    /// The next row is for the same counts where the lack of flying tells.
    static constexpr int count_row(int own, int other) {
        return count_rows + 2 * ((own - fewest_men) * count_states + other - fewest_men);
    }
    /// The mover is side 0.
    static constexpr int step_row(int side, int steps) {
        return step_rows + side * step_states + std::min(steps, step_states - 1);
    }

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
        const auto pick_spokes = [&](int first) {
            for (int outer = first; outer < 8; outer += 2) {
                const PointsPair spoke = men >> outer & spread<PointsPair>(0x010101);
                pick_line(spoke | spoke >> 7 | spoke >> 14);
            }
        };
        pick_spokes(0);
        if constexpr (Diagonals) {
            pick_spokes(1);
        }

        const Force own = position.mover();
        const Force other = position.opponent();
        const bool may_fly = has_flying(position);
        // Flying matters only when a side is nearly down to three men.
        const bool differs = !may_fly && std::min(own.count(), other.count()) <= fewest_men + 2;
        pick(hand_row(own.in_hand, other.in_hand));
        pick(count_row(own.count(), other.count()) + static_cast<int>(differs));
        pick(step_row(0, step_count(position, own.men)));
        pick(step_row(1, step_count(position, other.men)));

        inputs.head = own.in_hand > 0                          ? 0
                      : may_fly && own.count() == fewest_men   ? 1
                      : may_fly && other.count() == fewest_men ? 2
                                                               : 3;
        inputs.material = 100 * (own.count() - other.count());
        return inputs;
    }

    /// A network for a `Narrower` encoder, in this one's shape. It gives the same score wherever that one has
    /// the rows. Elsewhere it ignores the diagonals, and takes as many men from each side as it must.
    template <typename Narrower>
    static std::unique_ptr<nets::Network<shape>> widened(const nets::Network<Narrower::shape>& narrow) {
        auto wide = std::make_unique<nets::Network<shape>>();
        std::copy_n(narrow.rows.begin(), Narrower::hand_rows, wide->rows.begin());
        for (int own = 0; own <= Men; ++own) {
            for (int other = 0; other <= Men; ++other) {
                const int excess = std::max(std::max(own, other) - Narrower::men_at_most, 0);
                wide->rows[hand_row(own, other)] =
                    narrow.rows[Narrower::hand_row(std::max(own - excess, 0), std::max(other - excess, 0))];
                if (std::min(own, other) >= fewest_men) {
                    const int row = Narrower::count_row(std::max(own - excess, fewest_men),
                                                        std::max(other - excess, fewest_men));
                    std::copy_n(&narrow.rows[row], 2, &wide->rows[count_row(own, other)]);
                }
            }
        }
        for (int steps = 0; steps < step_states; ++steps) {
            for (const int side : {0, 1}) {
                wide->rows[step_row(side, steps)] = narrow.rows[Narrower::step_row(side, steps)];
            }
        }
        wide->heads = std::bit_cast<decltype(wide->heads)>(narrow.heads);
        return wide;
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
};

using Encoder = BasicEncoder<Position, men_per_side, false, 16>;
/// One shape serves every board, so that the search is compiled once for them all.
using VariantEncoder = BasicEncoder<VariantPosition, most_men, true, 24>;

}  // namespace parlour::merrills
