#pragma once

#include "games/oware/game.hpp"
#include "records/annotation.hpp"
#include "records/numbered_moves.hpp"

// Oware Game Notation, as far as Aualé can follow it.
namespace parlour::records {

/// The same start under the rules that OGN assumes, where a position's second occurrence ends the game.
oware::Game start_under_ogn_rules(Setup setup);

/// Aualé refuses a move that its rules forbid and a comment that follows no move, ends a variation at the
/// first `)`, and keeps one comment a move. What it cannot take goes into the commands of
/// `text/comments.hpp`.
Fragments ogn_movetext(const Referee& game, const Annotations& annotations);

}  // namespace parlour::records
