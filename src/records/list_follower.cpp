#include "records/list_follower.hpp"

#include <utility>

#include "records/replay.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {

void ListFollower::note_heading(std::string_view line) {
    std::string heading = simplified(line);
    if (std::erase_if(heading, is_digit) > 0) {
        next_heading_ = std::move(heading);
    }
}

bool ListFollower::begins_next_game(const MoveList& so_far, std::string_view line, bool follows_blank) {
    // A few moves are often legal from the start by chance, and in Merrills all the placements are.
    constexpr std::size_t plies_after_an_ending = 6;
    constexpr std::size_t plies_beyond_doubt = 20;
    line_heading_ = std::exchange(next_heading_, {});
    if (so_far.moves.empty() || !catch_up(so_far)) {
        return false;
    }
    const MoveList next = cut_movetext(line);
    if (next.moves.empty() || next.moves.front().number || is_made_of(next.moves.front().text, digits)) {
        return false;
    }
    const PlayedMoves fresh = play_moves(*format_, **format_->type().start({}), next);
    if (fresh.refused) {
        return false;
    }
    if (!line_heading_.empty() && line_heading_ == game_heading_) {
        return true;
    }
    const std::size_t plies = fresh.played.moves.size();
    if (game_->outcome()) {
        return follows_blank || plies >= plies_after_an_ending;
    }
    return plies >= plies_beyond_doubt && play_moves(*format_, *game_->clone(), next).refused;
}

void ListFollower::restart() {
    game_heading_ = line_heading_;
    game_.reset();
    words_played_ = 0;
}

bool ListFollower::catch_up(const MoveList& so_far) {
    if (words_played_ == 0) {
        const WrittenMove& first = so_far.moves.front();
        format_ = first.number ? nullptr : format_of_move(first.text);
        game_ = format_ != nullptr ? *format_->type().start({}) : nullptr;
    }
    if (game_) {
        MoveList unplayed;
        for (const WrittenMove& move : std::span(so_far.moves).subspan(words_played_)) {
            unplayed.moves.push_back({move.text});
        }
        if (play_moves(*format_, *game_, std::move(unplayed)).refused && !game_->outcome()) {
            game_.reset();
        }
    }
    words_played_ = so_far.moves.size();
    return game_ != nullptr;
}

}  // namespace parlour::records
