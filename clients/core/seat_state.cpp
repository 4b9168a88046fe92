#include "clients/core/seat_state.hpp"

#include "clients/core/words/game_traits.hpp"
#include "clients/core/words/narration.hpp"

namespace parlour::core {

SeatState seat_state(const GameType& type, const Moment& now, const Seats& seats,
                     std::optional<Seat> viewer) {
    const Referee& game = *now.game;
    SeatState state;
    for (const Ply& ply : now.recent) {
        state.story.push_back(narrate(ply.after->last_effects(viewer), seats));
    }
    const bool chooses = viewer == game.turn() && !seats[game.turn()].is_bot;
    for (const std::string& move : chooses ? game.legal_moves() : std::vector<std::string>()) {
        state.choices.push_back({move, describe_move(game, move)});
    }
    if (game.outcome()) {
        state.ending = traits_of(type).ending(game, seats);
    }
    return state;
}

}  // namespace parlour::core
