#include "games/merrills/symmetry.hpp"
#include "players/merrills/full_strength.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/trainer.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {
namespace {

struct TrainableMerrills : merrills::FullStrength {
    using Position = merrills::Position;

    static constexpr std::string_view name = "merrills";
    static constexpr float score_per_odds = 80;
    static constexpr int plies_per_random_move = 30;
    /// So many quiet plies end a game, or dead draws would be most of what is learnt from.
    static constexpr int most_quiet_plies = 50;

    static Position start(Random& random) {
        return Position(random.below(12) == 0 ? merrills::Variant::no_flying : merrills::Variant::standard);
    }

    /// Any position that is worth the same.
    static Position random_image(const Position& position, Random& random) {
        return image_of(position, static_cast<int>(random.below(merrills::symmetry_count)));
    }
};

}  // namespace

TrainingRecipe merrills_recipe() {
    return {.game = TrainableMerrills::name,
            .network = {{.rounds = 120, .games = 2000, .nodes = 250},
                        Trainer<TrainableMerrills>::run,
                        Trainer<TrainableMerrills>::recognises},
            .book = {{.positions = 160, .nodes = 2'000'000},
                     BookWriter<TrainableMerrills>::run,
                     BookWriter<TrainableMerrills>::recognises}};
}

}  // namespace parlour::train
