#pragma once

#include <optional>
#include <string_view>

#include "clients/terminal/screens/game_ui.hpp"

namespace parlour::terminal {

/// Plays a move, a move's number, or the rest of a `half_move`; or says why not, with the command that may
/// have been meant.
void play_typed(GameUi& ui, std::string_view text, const std::optional<TypedMove>& half_move,
                const std::vector<std::string_view>& commands);

}  // namespace parlour::terminal
