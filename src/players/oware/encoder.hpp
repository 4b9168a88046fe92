#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "games/oware/position.hpp"
#include "nets/network.hpp"

namespace parlour::oware {

/// What the network is shown: the number of seeds in each house and each store, one row for each number.
class Encoder {
    static constexpr int count_states = 28;
    static constexpr std::size_t pits_per_side = store_lane + 1;

public:
    static constexpr nets::Shape shape{
        .rows = 2 * pits_per_side * count_states, .picks = 2 * pits_per_side, .width = 128, .heads = 4};

    template <typename Cpu>
    static nets::Inputs<shape> inputs(const BasicPosition<Cpu>& position) {
        nets::Inputs<shape> inputs;
        const Halves board = position.board().halves();
        for (std::size_t pit = 0; pit < shape.picks; ++pit) {
            const std::uint64_t side = pit < pits_per_side ? board.low : board.high;
            const auto seeds = static_cast<std::uint8_t>(side >> (8 * (pit % pits_per_side)));
            inputs.rows[pit] =
                static_cast<std::uint16_t>(pit * count_states + std::min<int>(seeds, count_states - 1));
        }
        const int in_play = total_seeds - position.mover_store() - position.opponent_store();
        inputs.head = static_cast<std::size_t>(in_play > 12) + static_cast<std::size_t>(in_play > 22) +
                      static_cast<std::size_t>(in_play > 34);
        inputs.material = 100 * (position.mover_store() - position.opponent_store());
        return inputs;
    }
};

}  // namespace parlour::oware
