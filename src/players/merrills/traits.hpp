#pragma once

#include <string>

#include "games/merrills/game.hpp"
#include "players/levels.hpp"
#include "players/merrills/full_strength.hpp"
#include "players/merrills/tablebase_probe.hpp"
#include "players/variety.hpp"

namespace parlour::merrills {

/// What `BoardPlayer` needs, over either position's full strength.
template <typename Strength>
struct PlayerTraits : Strength {
    using Game = merrills::Game;
    using TablebaseProbe = merrills::TablebaseProbe;
    using Weights = merrills::Weights;
    template <typename Cpu>
    using Evaluator = BasicEvaluator<typename Strength::Position>;

    static constexpr players::Levels levels{{
        {.depth = 1, .nodes = 300, .noise = 24},
        {.depth = 3, .nodes = 3'000, .noise = 24},
        {.depth = 5, .nodes = 20'000},
        {.depth = 7, .nodes = 100'000},
        {.depth = 9, .nodes = 400'000},
    }};
    /// The rated opponents, from random play up. Among the levels they search as the levels do, so that a
    /// step is worth as much against a level as against the rung below.
    static constexpr auto network = players::Sight::network;
    static constexpr auto rungs = std::to_array<players::Level>({
        {.depth = 0},
        {.depth = 1, .nodes = 300, .temperature = 1500, .glances = 100},
        {.depth = 1, .nodes = 300, .temperature = 150, .glances = 100},
        {.depth = 1, .nodes = 300, .temperature = 70, .glances = 100},
        {.depth = 1, .nodes = 300, .temperature = 42, .glances = 100},
        {.depth = 1, .nodes = 300, .temperature = 40, .sight = network, .glances = 80, .greed = 240},
        {.depth = 1, .nodes = 300, .temperature = 40, .sight = network, .glances = 48, .greed = 240},
        {.depth = 3, .nodes = 3'000, .temperature = 4, .glances = 62, .greed = 40},
        {.depth = 3, .nodes = 3'000, .temperature = 4, .glances = 40, .greed = 40},
        {.depth = 3, .nodes = 3'000, .temperature = 4, .glances = 20, .greed = 40},
        {.depth = 3, .nodes = 3'000, .temperature = 4, .greed = 30},
        {.depth = 5, .nodes = 20'000, .temperature = 2, .glances = 10, .greed = 15},
        {.depth = 5, .nodes = 20'000, .temperature = 1, .greed = 5},
        {.depth = 1, .nodes = 300, .temperature = 10, .sight = network, .greed = 60},
        {.depth = 2, .nodes = 1'000, .temperature = 8, .sight = network},
        {.nodes = 400, .temperature = 4, .sight = network},
        {.nodes = 1'500, .temperature = 3, .sight = network},
        {.nodes = 8'000, .temperature = 2, .sight = network},
        {.nodes = 64'000, .temperature = 1, .sight = network},
    });
    static constexpr int level_capture_plies = 2;
    /// The margins of the highest `Variety`, in the levels' scores and in the network's.
    static constexpr players::VarietyMargins level_variety{8, 6, 2};
    static constexpr players::VarietyMargins full_variety{20, 10, 1, 60};
    /// Takes the network's scores to where a man is about 100.
    static constexpr int score_scale = 1;

    static constexpr auto game_type = merrills::game_type;
    /// After so many quiet plies, a lead is less likely to win.
    static constexpr int stalled_plies = 20;

    /// Placing; moving; and moving once a side has four men or fewer.
    static std::size_t stage_of(const Game& game) {
        const Force own = game.now().mover();
        return own.in_hand > 0 ? 0 : std::min(own.count(), game.now().opponent().count()) > 4 ? 1 : 2;
    }

    static std::string text_of(const Game& game, VariantMove move, Seat /*mover*/) {
        return to_text(move, game.board());
    }
};

}  // namespace parlour::merrills
