#pragma once

#include "tools/match/engines/roster.hpp"
#include "tools/match/journal/comment.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/plan/openings.hpp"

namespace parlour::match {

/// Referees one game. An engine's fault is a forfeit, not an error: it fails only if the run is halted or
/// an engine cannot be started, and then the game does not count. With `comments`, the game is annotated.
Result<PlayedGame> play_game(const Plan& plan, GameId id, const Opening& opening, Roster& roster,
                             const std::optional<CommentFields>& comments);

/// Time that passed while this process was suspended is no engine's fault, so a game lost to it is played
/// again.
Result<PlayedGame> play_fairly(const Plan& plan, GameId id, const Opening& opening, Roster& roster,
                               const std::optional<CommentFields>& comments, const Halt& halt);

}  // namespace parlour::match
