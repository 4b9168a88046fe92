#pragma once

#include <string_view>

#include "clients/terminal/screens/context.hpp"
#include "clients/terminal/screens/exit_status.hpp"

namespace parlour::terminal {

/// Takes the seat that a link of `parlour-web` offers, and plays it until the player leaves.
Exit join_table(const Context& context, std::string_view link);

}  // namespace parlour::terminal
