#pragma once

#include <vector>

namespace parlour::train {

/// A position from a game, and the mover's chance of winning as that game showed it.
template <typename Subject>
struct Sample {
    typename Subject::Position position;
    float chance = 0;
};

template <typename Subject>
using Samples = std::vector<Sample<Subject>>;

}  // namespace parlour::train
