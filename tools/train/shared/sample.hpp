#pragma once

#include <vector>

namespace parlour::train {

/// A position from a game, and the mover's chance of winning as that game showed it.
template <typename Game>
struct Sample {
    typename Game::Position position;
    float chance = 0;
};

template <typename Game>
using Samples = std::vector<Sample<Game>>;

}  // namespace parlour::train
