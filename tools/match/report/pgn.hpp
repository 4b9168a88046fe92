#pragma once

#include <optional>
#include <string>

#include "games/registry.hpp"
#include "tools/match/journal/comment.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/report/game_file.hpp"

namespace parlour::match {

struct PgnOptions {
    GameFileOptions file;
    std::string event = "parlour-match";
    std::string site = "?";
    /// None for moves alone, with no date or time control.
    std::optional<CommentFields> comments;
};

/// One game's text. `referee` has been played to its last move.
std::string pgn_entry(const GameType& type, const Referee& referee, const PlayedGame& game,
                      const Tournament& tournament, const PgnOptions& options);

}  // namespace parlour::match
