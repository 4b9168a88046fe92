#include "games/board_game.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour {

Result<void> BoardGame::forfeit(Seat seat, std::string_view reason) {
    if (auto in_play = check_in_play(); !in_play) {
        return in_play;
    }
    if (number_of(seat) > seats()) {
        return fail(errors::bad_value, "there is no seat {} in a game for two", number_of(seat));
    }
    finish(seat, Verdict::loss, reason);
    return {};
}

Result<Effects> BoardGame::foresee(std::string_view move) const {
    const std::unique_ptr<Referee> trial = clone();
    if (const auto played = trial->play(move); !played) {
        return played.error();
    }
    return trial->last_effects(turn());
}

std::string BoardGame::view(Seat /*seat*/) const {
    const std::string start = setup_.position ? "fen " + *setup_.position : "startpos";
    return moves_.empty() ? start : start + " moves " + join(moves_);
}

Result<void> BoardGame::check_in_play() const {
    if (outcome_) {
        return fail(errors::game_over, "the game is over ({})", outcome_->reason);
    }
    return {};
}

int BoardGame::record_position(std::uint64_t key, int quiet_plies) {
    if (quiet_plies == 0) {
        recent_keys_.clear();
    }
    recent_keys_.push_back(key);
    return static_cast<int>(std::ranges::count(recent_keys_, key));
}

void BoardGame::finish(Seat seat, Verdict verdict, std::string_view reason) {
    outcome_ = Outcome::of_two_seats(seat, verdict, reason);
}

}  // namespace parlour
