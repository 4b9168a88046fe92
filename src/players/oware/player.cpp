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
    /// The rated opponents, from random play up. Among the levels they search as the levels do, since a
    /// network that plays as well as a level against the others does far better against that level.
    static constexpr auto network = players::Sight::network;
    static constexpr auto rungs = std::to_array<players::Level>({
        {.depth = 0},
        {.depth = 1, .nodes = 500, .temperature = 500},
        {.depth = 1, .nodes = 500, .temperature = 200},
        {.depth = 1, .nodes = 500, .temperature = 60},
        {.depth = 2, .nodes = 500, .temperature = 60, .glances = 60},
        {.depth = 2, .nodes = 500, .temperature = 60, .glances = 25},
        {.depth = 2, .nodes = 500, .temperature = 60},
        {.depth = 3, .nodes = 4'000, .temperature = 40},
        {.depth = 4, .nodes = 4'000, .temperature = 25},
        {.depth = 4, .nodes = 4'000, .temperature = 6},
        {.depth = 5, .nodes = 20'000, .temperature = 2},
        {.depth = 6, .nodes = 40'000, .temperature = 1},
        {.depth = 7, .nodes = 80'000, .temperature = 1},
        {.depth = 8, .nodes = 120'000, .temperature = 1},
        {.depth = 9, .nodes = 200'000, .temperature = 1},
        {.depth = 10, .nodes = 300'000, .temperature = 1},
        {.depth = 11, .nodes = 400'000, .temperature = 1},
        {.depth = 1, .nodes = 500, .temperature = 20, .sight = network},
        {.depth = 2, .nodes = 1'000, .temperature = 8, .sight = network},
        {.nodes = 150, .temperature = 6, .sight = network},
        {.nodes = 400, .temperature = 4, .sight = network},
        {.nodes = 1'200, .temperature = 3, .sight = network},
        {.nodes = 4'000, .temperature = 2, .sight = network},
        {.nodes = 16'000, .temperature = 2, .sight = network},
        {.nodes = 64'000, .temperature = 1, .sight = network},
    });
    static constexpr int level_capture_plies = 0;
    /// The margins of the highest `Variety`, in the levels' scores and in the network's.
    static constexpr players::VarietyMargins level_variety{160, 60, 6};
    static constexpr players::VarietyMargins full_variety{24, 18, 3, 100};
    /// Takes the network's scores to where a seed is about 100.
    static constexpr int score_scale = 2;

    static constexpr auto game_type = oware::game_type;
    /// After so many quiet plies, a lead is less likely to win.
    static constexpr int stalled_plies = 40;

    /// By thirds of the seeds that have been captured.
    static std::size_t stage_of(const Game& game) {
        return static_cast<std::size_t>(3 * (total_seeds - game.now().seeds_in_play()) / (total_seeds + 1));
    }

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
            .rungs = Traits::rungs.size(),
            .has_book = true,
            .table_set = TablebaseProbe::set_for,
            .table_catalogue = TablebaseProbe::catalogue};
}

}  // namespace parlour::oware
