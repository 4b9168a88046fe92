#include "games/merrills/game.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/prospects_fit.hpp"
#include "tools/train/trainable_mill.hpp"
#include "tools/train/trainer.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {
namespace {

bool are_tuned(const Rules& rules) {
    return merrills::Settings::of(*RuleSet::of(merrills::game_type(), rules)).are_tuned();
}

Result<std::string> train_mill_network(const TrainingOptions& options, const Workers& workers) {
    return (are_tuned(options.rules) ? Trainer<TrainableMerrills>::run : train_variant_network)(options,
                                                                                                workers);
}

Result<std::string> write_mill_samples(const TrainingOptions& options, const Workers& workers) {
    return (are_tuned(options.rules) ? write_samples<TrainableMerrills> : write_variant_samples)(options,
                                                                                                 workers);
}

}  // namespace

TrainingRecipe merrills_recipe() {
    return {.game = TrainableMerrills::name,
            .network = {{.rounds = 120, .games = 2000, .nodes = 250},
                        train_mill_network,
                        is_network_file<TrainableMerrills>},
            .prospects = {{.rounds = 8, .games = 5000, .nodes = 600},
                          fit_prospects,
                          is_network_file<TrainableMerrills>},
            .book = {{.positions = 400, .nodes = 2'000'000},
                     BookWriter<TrainableMerrills>::run,
                     BookWriter<TrainableMerrills>::recognises},
            .samples = {{.games = 10'000, .nodes = 1000},
                        write_mill_samples,
                        [](const std::filesystem::path& file) {
                            return is_sample_file(file, TrainableMerrills::name);
                        }},
            .chances = chances_maker(),
            .puzzles = mill_puzzles_maker(),
            .proves_puzzles_by_tables = true};
}

}  // namespace parlour::train
