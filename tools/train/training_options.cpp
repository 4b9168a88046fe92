#include "tools/train/training_options.hpp"

#include <algorithm>

namespace parlour::train {

search::Nodes TrainingOptions::nodes_in(int round) const {
    return std::max<search::Nodes>(1, nodes * (rounds + 4 * round) / (search::Nodes{5} * rounds));
}

float TrainingOptions::rate_in(int round) const {
    constexpr float highest = 0.002F;
    const float left = 1 - static_cast<float>(round) / static_cast<float>(rounds + 1);
    return highest * (round == 1 ? 0.3F : left);
}

int TrainingOptions::oldest_in(int round) {
    constexpr int most_rounds = 80;
    return std::max(round * 2 / 3, round - most_rounds);
}

}  // namespace parlour::train
