#include "players/merrills/player.hpp"

#include "games/merrills/game.hpp"
#include "players/board_player.hpp"
#include "players/merrills/full_strength.hpp"
#include "players/merrills/tablebase_probe.hpp"

namespace parlour::merrills {
namespace {

struct Traits : FullStrength {
    using Game = merrills::Game;
    using TablebaseProbe = merrills::TablebaseProbe;
    using Weights = merrills::Weights;
    template <typename Cpu>
    using Evaluator = merrills::Evaluator;

    static constexpr players::Levels levels{{
        {.depth = 1, .nodes = 300, .noise = 24},
        {.depth = 3, .nodes = 3'000, .noise = 24},
        {.depth = 5, .nodes = 20'000},
        {.depth = 7, .nodes = 100'000},
        {.depth = 9, .nodes = 400'000},
    }};
    static constexpr int level_capture_plies = 2;
    /// The margins of the highest `Variety`, in the levels' scores and in the network's.
    static constexpr players::VarietyMargins level_variety{20, 16, 2};
    static constexpr players::VarietyMargins full_variety{24, 20, 1, 60};
    /// Takes the network's scores to where a man is about 100.
    static constexpr int score_scale = 1;

    static constexpr auto split_moves = merrills::split_moves;
    static std::string text_of(Move move, Seat /*mover*/) { return to_text(move); }
};

}  // namespace

players::PlayerType player_type() {
    using Player = players::BoardPlayer<Traits>;
    return {.game = "merrills",
            .seat = Player::seat,
            .check_weights = Player::check_weights,
            .bench = {{"startpos", "", {.depth = 10}},
                      {"startpos", "d6 f4 d2 b4 g4 d7", {.depth = 12}},
                      {"fen WBB.BWWB.BW...BB..BW.WWW w 0 0 2 20", "", {.depth = 24}},
                      {"fen BW..B.B.W..BW..B.WWW..B. w 0 0 0 32", "", {.depth = 13}},
                      {"fen .BW.W...WB.....BBB.W.... w 0 0 0 60", "", {.depth = 8}},
                      {"fen W....B...W.W.B......BW.. w 0 0 0 36", "", {.depth = 4}}},
            .table_variant = TablebaseProbe::variant_for,
            .table_catalogue = TablebaseProbe::catalogue,
            .prepare_tables = TablebaseProbe::prepare};
}

}  // namespace parlour::merrills
