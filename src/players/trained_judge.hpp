#pragma once

#include "nets/inference.hpp"

namespace parlour::players {

/// Full strength's judge: it orders moves as a game's `ShortJudge` does, and evaluates with a network.
template <typename ShortJudge, typename Encoder, typename Cpu,
          int LeastTableDepth = ShortJudge::least_table_depth>
class TrainedJudge : public ShortJudge {
public:
    using Network = nets::Network<Encoder::shape>;

    static constexpr int least_table_depth = LeastTableDepth;

    explicit TrainedJudge(const Network& network) : ShortJudge({}), network_(&network) {}

    int evaluate(const typename ShortJudge::Position& position) const {
        return nets::evaluate(Cpu{}, *network_, Encoder::inputs(position));
    }

private:
    const Network* network_;
};

/// A judge with endgame tables.
template <typename Judge, typename Oracle>
struct Informed : Judge {
    Oracle oracle;
};

}  // namespace parlour::players
