#include "players/oware/full_strength.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/trainer.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {
namespace {

struct TrainableOware : oware::FullStrength {
    using Position = oware::Position;

    static constexpr std::string_view name = "oware";
    static constexpr float score_per_odds = 200;
    static constexpr int plies_per_random_move = 30;
    static constexpr int most_quiet_plies = Position::quiet_limit;

    static std::vector<RuleSet> rules_played(const RuleSet& rules) { return {rules}; }
    static Position start(const RuleSet& rules) {
        return Position(
            {rules.choice<oware::GrandSlam>("grand_slam"), rules.choice<oware::CycleSeeds>("cycle")});
    }
    static Result<std::string> first_weights(const RuleSet& /*rules*/) { return std::string(); }
    static Position random_image(const Position& position, Random& /*random*/) { return position; }
};

}  // namespace

TrainingRecipe oware_recipe() {
    return {.game = TrainableOware::name,
            .network = {{.rounds = 150, .games = 1200, .nodes = 250},
                        Trainer<TrainableOware>::run,
                        Trainer<TrainableOware>::recognises},
            .book = {{.positions = 160, .nodes = 2'000'000},
                     BookWriter<TrainableOware>::run,
                     BookWriter<TrainableOware>::recognises}};
}

}  // namespace parlour::train
