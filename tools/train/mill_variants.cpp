#include "tools/train/trainable_mill.hpp"
#include "tools/train/trainer.hpp"

namespace parlour::train {
namespace {

struct TrainableVariant : TrainableMill<merrills::VariantFullStrength> {
    /// Much of what the standard game's network knows holds in the others.
    static Result<std::unique_ptr<Network>> first_network(const RuleSet& rules) {
        const auto standard = standard_network(rules);
        if (!standard) {
            return standard.error();
        }
        return std::make_unique<Network>(**standard);
    }
};

}  // namespace

Result<std::string> train_variant_network(const TrainingOptions& options, const Workers& workers) {
    return Trainer<TrainableVariant>::run(options, workers);
}

Result<std::string> write_variant_samples(const TrainingOptions& options, const Workers& workers) {
    return write_samples<TrainableVariant>(options, workers);
}

}  // namespace parlour::train
