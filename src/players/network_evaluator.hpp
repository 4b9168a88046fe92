#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "nets/inference.hpp"
#include "search/evaluation.hpp"

namespace parlour::players {

/// Each of a network's heads has a readout for each side's prospects.
constexpr std::size_t prospects_readout(std::size_t head, bool for_mover) {
    return 2 * head + static_cast<std::size_t>(for_mover);
}

/// In percent. A linear fit can run wild in a position unlike any that it was made from.
template <nets::Shape Size>
int prospects_in(const nets::Readout<Size>& readout, const nets::Products<Size>& products) {
    constexpr std::int64_t best_prospects = 80;
    return static_cast<int>(
        std::clamp<std::int64_t>(100 * readout.of(products) / nets::Readout<Size>::unit, 0, best_prospects));
}

/// Full strength's evaluator: it orders moves as a game's `ClassicalEvaluator` does, and evaluates with a
/// network.
template <typename ClassicalEvaluator, typename Encoder,
          int LeastTableDepth = ClassicalEvaluator::least_table_depth>
class NetworkEvaluator : public ClassicalEvaluator {
public:
    using Position = typename ClassicalEvaluator::Position;
    using Network = nets::Network<Encoder::shape>;

    static constexpr int least_table_depth = LeastTableDepth;

    NetworkEvaluator(const Network& network, InstructionSet set)
        : ClassicalEvaluator({}), network_(&network), kernel_(set) {}

    search::Evaluation evaluate(const Position& position) const {
        return evaluation_of(kernel_(*network_, Encoder::inputs(position)));
    }

    /// With the prospects of the mover, or of its opponent.
    std::pair<search::Evaluation, int> evaluate(const Position& position, bool for_mover) const
        requires(Encoder::shape.readouts > 0)
    {
        const nets::Inputs<Encoder::shape> inputs = Encoder::inputs(position);
        nets::Products<Encoder::shape> products;
        const search::Evaluation evaluation = evaluation_of(kernel_(*network_, inputs, products));
        return {evaluation,
                prospects_in(network_->readouts[prospects_readout(inputs.head, for_mover)], products)};
    }

private:
    static search::Evaluation evaluation_of(const auto& outputs) {
        return std::apply([](auto... each) { return search::Evaluation{each...}; }, outputs);
    }

    const Network* network_;
    nets::Kernel<Encoder::shape> kernel_;
};

/// An evaluator with endgame tables.
template <typename Evaluator, typename TablebaseProbe>
struct WithTablebase : Evaluator {
    TablebaseProbe probe;
};

}  // namespace parlour::players
