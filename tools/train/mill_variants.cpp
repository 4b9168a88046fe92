#include "tools/train/trainable_mill.hpp"
#include "tools/train/trainer.hpp"

namespace parlour::train {
namespace {

struct TrainableVariant : TrainableMill<merrills::VariantFullStrength> {
    /// Much of what the standard game's network knows holds in the others.
    static Result<std::string> first_weights(const RuleSet& rules) {
        const auto standard = standard_network(rules);
        if (!standard) {
            return standard.error();
        }
        return std::string(bytes_of(std::span<const Network>(*standard, 1)));
    }
};

}  // namespace

Result<std::string> train_variant_network(const TrainingOptions& options, const Workers& workers) {
    return Trainer<TrainableVariant>::run(options, workers);
}

}  // namespace parlour::train
