#pragma once

#include <cstddef>

#include "games/dominoes/view.hpp"
#include "games/effects.hpp"

namespace parlour::dominoes {

/// A hand's events from `first` on, and its end if the view has the summary.
Effects effects_of(const View& view, std::size_t first = 0);

}  // namespace parlour::dominoes
