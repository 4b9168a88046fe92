#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/dominoes/view.hpp"
#include "games/setup.hpp"

// The words of the protocol's `position view` and `position deal`.
namespace parlour::dominoes {

/// `view players 2 seat 1 ... moves ...`. A default reserve is left out, and so is All Fives, unless the
/// reader's `Variant` option is known to be another.
std::string to_text(const View& view, std::string_view readers_variant = variant_names.front());

/// Reads the words between `view` and `moves`, and those after. `variant` holds if they name none.
Result<View> parse_view(std::string_view keys, std::string_view moves, std::string_view variant);

/// Reads the words between `deal` and `moves`.
Result<Setup> parse_deal(std::string_view keys, std::string_view variant);

}  // namespace parlour::dominoes
