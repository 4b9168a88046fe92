#pragma once

#include <string_view>

#include "clients/terminal/play/sitting.hpp"

namespace parlour::terminal {

/// Acts on a typed line: a command, a move, or a move's number.
void obey(Sitting& sitting, std::string_view line);

/// The rules, the keys if they are in use, and the commands.
Picture help_text(const View& view, const Scene& scene, bool is_picking);

}  // namespace parlour::terminal
