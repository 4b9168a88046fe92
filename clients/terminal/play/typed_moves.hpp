#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "clients/terminal/play/sitting.hpp"

namespace parlour::terminal {

/// Plays a move, a move's number, or the rest of a `half_move`; or says why not, with the command that may
/// have been meant.
void play_typed(Sitting& sitting, std::string_view text, const std::optional<Reading>& half_move,
                std::span<const Command> commands);

}  // namespace parlour::terminal
