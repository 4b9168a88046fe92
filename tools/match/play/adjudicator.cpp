#include "tools/match/play/adjudicator.hpp"

#include <cstdlib>

namespace parlour::match {

std::optional<Outcome> Adjudicator::after_move(Seat mover, std::optional<std::int64_t> score,
                                               std::int64_t plies) {
    if (const auto loser = rules_.resign ? find_loser(mover, score) : std::nullopt) {
        return Outcome::of_two_seats(*loser, Verdict::loss, adjudicated);
    }
    if ((rules_.draw && is_drawn(score, plies)) ||
        (rules_.most_moves && plies / seats_ >= *rules_.most_moves)) {
        return Outcome{.places = std::vector(static_cast<std::size_t>(seats_), 1),
                       .reason = std::string(adjudicated)};
    }
    return std::nullopt;
}

std::optional<Seat> Adjudicator::find_loser(Seat mover, std::optional<std::int64_t> score) {
    const Adjudication::Resign& rule = *rules_.resign;
    Streak& own = streaks_[index_of(mover)];
    own.losing = score && *score <= -rule.score ? own.losing + 1 : 0;
    own.winning = score && *score >= rule.score ? own.winning + 1 : 0;
    for (const Seat seat : {mover, opponent_of(mover)}) {
        const bool is_confirmed =
            !rule.is_two_sided || streaks_[index_of(opponent_of(seat))].winning >= rule.moves;
        if (streaks_[index_of(seat)].losing >= rule.moves && is_confirmed) {
            return seat;
        }
    }
    return std::nullopt;
}

bool Adjudicator::is_drawn(std::optional<std::int64_t> score, std::int64_t plies) {
    const Adjudication::Draw& rule = *rules_.draw;
    level_plies_ = score && std::abs(*score) <= rule.score ? level_plies_ + 1 : 0;
    return plies / 2 >= rule.from_move && level_plies_ / 2 >= rule.moves;
}

}  // namespace parlour::match
