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

}  // namespace parlour::players
