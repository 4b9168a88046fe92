#pragma once

#include <span>

#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// Bars above and below a line, for at least one value, in hundredths. Those beyond `scale` are cut off at
/// it.
Picture bar_graph(std::span<const int> values, int scale, const Look& look);

}  // namespace parlour::terminal
