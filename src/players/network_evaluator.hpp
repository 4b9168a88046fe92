#pragma once

#include <tuple>

#include "nets/inference.hpp"
#include "search/evaluation.hpp"

namespace parlour::players {

/// Full strength's evaluator: it orders moves as a game's `ClassicalEvaluator` does, and evaluates with a
/// network.
template <typename ClassicalEvaluator, typename Encoder,
          int LeastTableDepth = ClassicalEvaluator::least_table_depth>
class NetworkEvaluator : public ClassicalEvaluator {
public:
    using Network = nets::Network<Encoder::shape>;

    static constexpr int least_table_depth = LeastTableDepth;

    NetworkEvaluator(const Network& network, InstructionSet set)
        : ClassicalEvaluator({}), network_(&network), kernel_(set) {}

    search::Evaluation evaluate(const typename ClassicalEvaluator::Position& position) const {
        return std::apply([](auto... outputs) { return search::Evaluation{outputs...}; },
                          kernel_(*network_, Encoder::inputs(position)));
    }

private:
    const Network* network_;
    nets::Kernel<Encoder::shape> kernel_;
};

/// An evaluator with endgame tables.
template <typename Evaluator, typename TablebaseProbe>
struct WithTablebase : Evaluator {
    TablebaseProbe probe;
};

}  // namespace parlour::players
