#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "games/registry.hpp"

namespace parlour::dominoes {
class View;
}  // namespace parlour::dominoes

// A game as one line of JSON, for programs that draw it. docs/schemas has the forms.
namespace parlour {

/// Gives a move as it is to be printed.
using MoveSpelling = std::function<std::string(std::string_view move)>;

/// All that a seat may see. Only the seat to move is given the moves, where tiles are hidden.
std::string state_json(const GameType& type, const Referee& game, Seat viewer, const MoveSpelling& spell);
std::string state_json(const dominoes::View& view, const MoveSpelling& spell);

std::string effects_json(std::string_view move, const Effects& done);

/// Every game, with its variants and settings.
std::string catalogue_json();

}  // namespace parlour
