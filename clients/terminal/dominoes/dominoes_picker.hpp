#pragma once

#include <memory>
#include <string>
#include <vector>

#include "clients/terminal/view/game_view.hpp"
#include "games/dominoes/view.hpp"

namespace parlour::terminal {

/// A list of the plays, with a preview of the table.
std::unique_ptr<Picker> dominoes_picker(const Referee& game);

/// Where a tile can go. If it makes no difference, that is just the first such arm.
Result<std::vector<dominoes::Play>> plays_of(const dominoes::View& view, dominoes::Tile tile);
/// As a sentence, for the plays of one tile.
std::string name_arms(const std::vector<dominoes::Play>& plays);

}  // namespace parlour::terminal
