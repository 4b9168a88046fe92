#include "players/merrills/player.hpp"

#include "players/board_player.hpp"
#include "players/merrills/traits.hpp"
#include "players/merrills/variant_player.hpp"

namespace parlour::merrills {
namespace {

using TunedPlayer = players::BoardPlayer<PlayerTraits<FullStrength>>;

Result<std::unique_ptr<players::Player>> seat_player(const Rules& rules, std::string_view setup,
                                                     std::string_view moves) {
    const auto set = RuleSet::of(game_type(), rules);
    const bool is_variant = set && !Settings::of(*set).are_tuned();
    return is_variant ? seat_variant_player(rules, setup, moves) : TunedPlayer::seat(rules, setup, moves);
}

players::LearntKind network_kind(const RuleSet& rules) {
    return Settings::of(rules).are_tuned()
               ? TunedPlayer::network_kind(rules)
               : players::LearntKind::network<VariantEncoder::shape>(rules.game().name);
}

}  // namespace

players::PlayerType player_type() {
    return {.game = "merrills",
            .seat = seat_player,
            .check_weights = TunedPlayer::check_weights,
            .bench = {{"startpos", "", {.depth = 10}},
                      {"startpos", "d6 f4 d2 b4 g4 d7", {.depth = 12}},
                      {"fen WBB.BWWB.BW...BB..BW.WWW w 0 0 2 20", "", {.depth = 24}},
                      {"fen BW..B.B.W..BW..B.WWW..B. w 0 0 0 32", "", {.depth = 13}},
                      {"fen .BW.W...WB.....BBB.W.... w 0 0 0 60", "", {.depth = 8}},
                      {"fen W....B...W.W.B......BW.. w 0 0 0 36", "", {.depth = 4}}},
            .network_kind = network_kind,
            .rungs = PlayerTraits<FullStrength>::rungs.size(),
            .has_book = true,
            .table_set = TablebaseProbe::set_for,
            .table_catalogue = TablebaseProbe::catalogue,
            .prepare_tables = TablebaseProbe::prepare};
}

}  // namespace parlour::merrills
