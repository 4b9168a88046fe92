#include "players/oware/player.hpp"

#include "games/oware/game.hpp"
#include "players/board_player.hpp"
#include "players/oware/full_strength.hpp"
#include "players/oware/tablebase_probe.hpp"

namespace parlour::oware {
namespace {

struct Traits : FullStrength {
    using Game = oware::Game;
    using TablebaseProbe = oware::TablebaseProbe;
    using Weights = oware::Weights;
    template <typename Cpu>
    using Evaluator = oware::Evaluator<Cpu>;

    static constexpr players::Levels levels{{
        {.depth = 1, .nodes = 500, .second_best = 25, .third_best = 10},
        {.depth = 3, .nodes = 4'000, .second_best = 25, .third_best = 10},
        {.depth = 5, .nodes = 20'000},
        {.depth = 8, .nodes = 120'000},
        {.depth = 11, .nodes = 400'000},
    }};
    static constexpr int level_capture_plies = 0;
    /// The margins of the highest `Variety`, in the levels' scores and in the network's.
    static constexpr players::VarietyMargins level_variety{160, 60, 6};
    static constexpr players::VarietyMargins full_variety{24, 18, 3, 100};
    /// Takes the network's scores to where a seed is about 100.
    static constexpr int score_scale = 2;

    static constexpr auto game_type = oware::game_type;
    static std::string text_of(const Game& /*game*/, Move move, Seat mover) { return to_text(move, mover); }
};

}  // namespace

players::PlayerType player_type() {
    using Player = players::BoardPlayer<Traits>;
    return {.game = "oware",
            .seat = Player::seat,
            .check_weights = Player::check_weights,
            .bench = {{"startpos", "", {.depth = 21}},
                      {"startpos", "FfEbCeBa", {.depth = 21}},
                      {"fen 0-1-23-0-12-1-1-0-0-1-0-1-4-4-S", "", {.depth = 23}},
                      {"fen 2-0-5-1-3-7-0-4-1-2-0-3-11-9-N", "", {.depth = 23}},
                      {"fen 0-0-0-2-1-2-1-0-0-0-2-3-20-17-S", "", {.depth = 32}}},
            .moves_run_together = true,
            .network_kind = Player::network_kind,
            .has_book = true,
            .table_set = TablebaseProbe::set_for,
            .table_catalogue = TablebaseProbe::catalogue};
}

}  // namespace parlour::oware
