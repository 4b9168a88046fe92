#include "players/player.hpp"

namespace parlour::players {

PositionFacts PositionFacts::of(const Referee& referee) {
    return {.turn = referee.turn(),
            .is_over = referee.outcome().has_value(),
            .outcome = referee.outcome(),
            .legal_moves = referee.legal_moves(),
            .position = referee.position(),
            .scores = referee.scores()};
}

std::optional<std::string> RefereePlayer::state(std::optional<Seat> viewer, const MoveSpelling& spell) const {
    return state_json(type_, referee(), viewer.value_or(referee().turn()), spell);
}

Result<Effects> RefereePlayer::effects(std::string_view move, std::optional<Seat> viewer) const {
    const Seat seat = viewer.value_or(referee().turn());
    const std::unique_ptr<Referee> next = referee().clone();
    const Result<void> played = next->play(move);
    return played ? Result(next->last_effects(seat)) : played.error();
}

}  // namespace parlour::players
