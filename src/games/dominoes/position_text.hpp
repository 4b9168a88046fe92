#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/dominoes/view.hpp"
#include "games/setup.hpp"

// The words of the protocol's `position view` and `position deal`.
namespace parlour::dominoes {

/// `view players 2 seat 1 ... moves ...`. All Fives and the variant's own settings are left out, unless the
/// reader's options are known to say otherwise.
std::string to_text(const View& view, const Rules& options = {});

/// Reads the words between `view` and `moves`, and those after. Their keys go over the `options`.
Result<View> parse_view(std::string_view keys, std::string_view moves, const Rules& options);

/// Reads the words between `deal` and `moves`.
Result<Setup> parse_deal(std::string_view keys, const Rules& options);

}  // namespace parlour::dominoes
