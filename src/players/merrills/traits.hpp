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
    static constexpr int level_capture_plies = 2;
    /// The margins of the highest `Variety`, in the levels' scores and in the network's.
    static constexpr players::VarietyMargins level_variety{20, 10, 2};
    static constexpr players::VarietyMargins full_variety{24, 20, 1, 60};
    /// Takes the network's scores to where a man is about 100.
    static constexpr int score_scale = 1;

    static constexpr auto game_type = merrills::game_type;
    static std::string text_of(const Game& game, VariantMove move, Seat /*mover*/) {
        return to_text(move, game.board());
    }
};

}  // namespace parlour::merrills
