#include "tools/train/trainable_mill.hpp"
#include "tools/train/trainer.hpp"

namespace parlour::train {
namespace {

struct TrainableVariant : TrainableMill<merrills::VariantFullStrength> {
    static Result<std::unique_ptr<Network>> first_network(const RuleSet& rules) {
        return network_to_play<TrainableVariant>({}, rules);
    }

    /// Flying changes only the ending, so one network learns the game with it and without.
    static std::vector<RuleSet> rules_played(const RuleSet& rules) {
        Rules other = rules.rules();
        other.settings["flying"] = rules.is_on("flying") ? "no" : "yes";
        return {rules, *RuleSet::of(rules.game(), other)};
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
