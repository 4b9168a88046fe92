#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "nets/network.hpp"
#include "players/merrills/line_states.hpp"
#include "players/merrills/measures.hpp"

namespace parlour::merrills {

/// What a variant's network is shown: how each line is filled, the hands, the numbers of men, and how many
/// steps each side has. One shape serves every board, so that the search is compiled once for them all.
class VariantEncoder {
    static constexpr int lines = 20;
    static constexpr int hand_states = most_men + 1;
    static constexpr int count_states = most_men - fewest_men + 1;
    static constexpr int step_states = 24;

    static constexpr int hand_rows = lines * line_states;
    static constexpr int count_rows = hand_rows + hand_states * hand_states;
    static constexpr int step_rows = count_rows + 2 * count_states * count_states;

public:
    using Position = VariantPosition;

    static constexpr nets::Shape shape{
        .rows = step_rows + 2 * step_states, .picks = lines + 4, .width = 128, .heads = 4};

    /// Of a game that is not over.
    static nets::Inputs<shape> inputs(const Position& position) {
        nets::Inputs<shape> inputs;
        pick_lines<lines>(position.men(), 0, 0, inputs.rows.data());
        std::size_t picked = lines;
        const auto pick = [&](int row) { inputs.rows[picked++] = static_cast<std::uint16_t>(row); };

        const Force own = position.mover();
        const Force other = position.opponent();
        const bool may_fly = position.settings().flying;
        // Flying matters only when a side is nearly down to three men.
        const bool differs = !may_fly && std::min(own.count(), other.count()) <= fewest_men + 2;
        pick(hand_rows + own.in_hand * hand_states + other.in_hand);
        pick(count_rows + 2 * ((own.count() - fewest_men) * count_states + other.count() - fewest_men) +
             static_cast<int>(differs));
        pick(step_rows + std::min(step_count(position, own.men), step_states - 1));
        pick(step_rows + step_states + std::min(step_count(position, other.men), step_states - 1));

        inputs.head = own.in_hand > 0                          ? 0
                      : may_fly && own.count() == fewest_men   ? 1
                      : may_fly && other.count() == fewest_men ? 2
                                                               : 3;
        inputs.material = 100 * (own.count() - other.count());
        return inputs;
    }
};

}  // namespace parlour::merrills
