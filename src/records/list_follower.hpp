#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "records/record_format.hpp"

namespace parlour::records {

/// Plays along with a list of moves that has no tags, numbers or result. Only its headings and the rules can
/// show where such a game ends and the next begins.
class ListFollower {
public:
    /// Takes a title or a comment that has a line to itself.
    void note_heading(std::string_view line);
    /// Whether a line of moves opens another game. It is asked of each line, before that joins `so_far`.
    bool begins_next_game(const MoveList& so_far, std::string_view line, bool follows_blank);
    /// The line that it was last asked about is a game's first.
    void restart();

private:
    /// False once the moves are not those of a legal game.
    bool catch_up(const MoveList& so_far);

    /// Without their digits, so that `Board 1` and `Board 2` are the same.
    std::string next_heading_;
    std::string line_heading_;
    std::string game_heading_;

    const RecordFormat* format_ = nullptr;
    std::unique_ptr<Referee> game_;
    std::size_t words_played_ = 0;
};

}  // namespace parlour::records
