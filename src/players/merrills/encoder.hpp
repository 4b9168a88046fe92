#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "games/merrills/symmetry.hpp"
#include "nets/network.hpp"
#include "players/merrills/line_states.hpp"
#include "players/merrills/measures.hpp"

namespace parlour::merrills {

/// What the network of Nine Men's Morris is shown: how each line is filled, the phase, each side's steps, and
/// the mills that each side threatens.
class Encoder {
    static constexpr int lines = 16;
    static constexpr int count_states = men_per_side - fewest_men + 1;
    static constexpr int moving_phases = count_states * count_states;
    /// By the placements that are left, and whether the mover is behind, level or ahead.
    static constexpr int phases = moving_phases + 3 * 2 * men_per_side;
    /// A line means different things as the game goes on, so each bucket of phases has its own rows for them.
    /// A search sees only a few buckets, so they cost it no time.
    static constexpr int buckets = 14;
    static constexpr int step_states = 16;
    static constexpr int threat_states = 12;

    static constexpr int phase_rows = buckets * lines * line_states;
    static constexpr int step_rows = phase_rows + phases;
    static constexpr int threat_rows = step_rows + step_states * step_states;

public:
    using Position = merrills::Position;

    static constexpr nets::Shape shape{.rows = threat_rows + 2 * threat_states * threat_states,
                                       .picks = lines + 3,
                                       .width = 256,
                                       .heads = phases,
                                       .outputs = 2,
                                       .readouts = 2 * std::size_t{phases}};

    /// The heads, by the mover's men and the opponent's, or by the placements that are left and the mover's
    /// lead.
    static constexpr int moving_phase(int own, int other) {
        return (own - fewest_men) * count_states + other - fewest_men;
    }
    static constexpr int placing_phase(int placements, int lead) {
        return moving_phases + 3 * (placements - 1) + std::clamp(lead, -1, 1) + 1;
    }

    /// Of a game that is not over.
    static nets::Inputs<shape> inputs(const Position& position) {
        nets::Inputs<shape> inputs;
        const PointsPair men = position.men();
        const Force own = position.mover();
        const Force other = position.opponent();
        const int lead = own.count() - other.count();
        const bool is_placing = own.in_hand > 0;
        const int placements = 2 * own.in_hand - static_cast<int>(other.in_hand < own.in_hand);
        const int phase =
            is_placing ? placing_phase(placements, lead) : moving_phase(own.count(), other.count());
        pick_lines<lines>(men, upright_symmetry(men), bucket_of[phase] * lines * line_states,
                          inputs.rows.data());
        std::size_t picked = lines;
        const auto pick = [&](int row) { inputs.rows[picked++] = static_cast<std::uint16_t>(row); };
        pick(phase_rows + phase);
        pick(step_rows + std::min(step_count(position, own.men), step_states - 1) * step_states +
             std::min(step_count(position, other.men), step_states - 1));

        const auto empty = spread<PointsPair>(position.empty());
        const ByLine<PointsPair> flanked = flanked_by(men);
        const ByLine<PointsPair> entered = entered_by(men);
        const PointsPair open = empty & flanked.either();
        const PointsPair in_reach =
            empty & ((flanked.first & entered.first) | (flanked.second & entered.second));
        pick(threat_rows +
             (static_cast<int>(is_placing) * threat_states + threats_in(open, in_reach)) * threat_states +
             threats_in(open >> 32, in_reach >> 32));

        inputs.head = phase;
        inputs.material = 100 * lead;
        return inputs;
    }

private:
    /// By phase.
    static constexpr auto bucket_of = [] {
        const auto reached = [](int count, std::initializer_list<int> steps) {
            return std::ranges::count_if(steps, [count](int step) { return count >= step; });
        };
        std::array<std::uint8_t, phases> table{};
        for (int phase = 0; phase < phases; ++phase) {
            const int own = phase / count_states + fewest_men;
            const int other = phase % count_states + fewest_men;
            const int placements = (phase - moving_phases) / 3 + 1;
            table[phase] = static_cast<std::uint8_t>(
                phase >= moving_phases ? 8 + reached(placements, {2, 3, 4, 5, 7})
                : own == fewest_men    ? 0
                : other == fewest_men  ? 1
                                       : 2 + reached(own + other, {12, 13, 14, 15, 16}));
        }
        return table;
    }();

    /// Of the side in the low halves: the points that would close a mill, and those that a man can step to.
    static constexpr int threats_in(PointsPair open, PointsPair in_reach) {
        return 3 * std::min(std::popcount(static_cast<Points>(open)), 3) +
               std::min(std::popcount(static_cast<Points>(in_reach)), 2);
    }

    /// The symmetry that brings the weight of the men to the top, the right and the outside. The network then
    /// has about a sixteenth as many positions to learn.
    static constexpr int upright_symmetry(PointsPair men) {
        const auto leaning = [men](Points towards, Points away) {
            // The mover's men settle a tie.
            const auto weight = [men](Points points) {
                return 3 * std::popcount(men & spread<PointsPair>(points)) + std::popcount(men & points);
            };
            return weight(towards) - weight(away);
        };
        const int rightwards = leaning(0x0E0E0E, 0xE0E0E0);
        const int upwards = leaning(0x838383, 0x383838);
        const bool turns = std::abs(rightwards) > std::abs(upwards);
        const int right = turns ? upwards : rightwards;
        const bool turns_over = (turns ? -rightwards : upwards) < 0;
        const bool mirrors = (turns_over ? -right : right) < 0;
        return static_cast<int>(turns) | static_cast<int>(turns_over) << 1 | static_cast<int>(mirrors) << 2 |
               static_cast<int>(leaning(0x0000FF, 0xFF0000) < 0) << 3;
    }
};

}  // namespace parlour::merrills
