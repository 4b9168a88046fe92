#include "games/merrills/game.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/trainable_mill.hpp"
#include "tools/train/trainer.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {
namespace {

struct TrainableMerrills : TrainableMill<merrills::FullStrength> {
    static Result<std::string> first_weights(const RuleSet& /*rules*/) { return std::string(); }
};

Result<std::string> train_mill_network(const TrainingOptions& options, const Workers& workers) {
    const auto rules = RuleSet::of(merrills::game_type(), options.rules);
    return rules && merrills::Settings::of(*rules).are_tuned()
               ? Trainer<TrainableMerrills>::run(options, workers)
               : train_variant_network(options, workers);
}

}  // namespace

TrainingRecipe merrills_recipe() {
    return {.game = TrainableMerrills::name,
            .network = {{.rounds = 120, .games = 2000, .nodes = 250},
                        train_mill_network,
                        Trainer<TrainableMerrills>::recognises},
            .book = {{.positions = 160, .nodes = 2'000'000},
                     BookWriter<TrainableMerrills>::run,
                     BookWriter<TrainableMerrills>::recognises}};
}

}  // namespace parlour::train
