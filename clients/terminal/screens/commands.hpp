#pragma once

#include <string_view>

#include "clients/terminal/screens/game_ui.hpp"

namespace parlour::terminal {

/// Acts on a typed line: a command, a move, or a move's number.
void obey(GameUi& ui, std::string_view line);

/// Whether the line is one of the few commands that a finished game takes.
bool works_after_game(std::string_view line);
/// Acts on it if so, and says whether it did.
bool obey_after_game(GameUi& ui, std::string_view line);

/// The rules, the keys if they are in use, and the commands.
Picture help_text(GameUi& ui);

/// A file's name, as a shell would read it, for those who type it as they would there.
std::string typed_path(std::string_view text);

}  // namespace parlour::terminal
