#include "games/oware/notation.hpp"
#include "players/oware/full_strength.hpp"
#include "tables/oware/layer.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/trainer.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {
namespace {

struct TrainableOware : oware::FullStrength {
    static constexpr std::string_view name = "oware";
    static constexpr float score_per_odds = 200;
    static constexpr std::size_t batch_size = 16384;
    static constexpr float weight_decay = 0.02F;
    /// Of the random plies that a game begins with.
    static constexpr int longest_opening = 9;
    /// The most that chance adds to a move's score. With six moves at most, openings alone are too few.
    static constexpr int move_noise = 80;
    static constexpr int plies_per_random_move = 30;
    static constexpr int most_quiet_plies = Position::quiet_limit;
    /// How long a game goes on, on average, once the tables hold it. Most games are decided before that.
    static constexpr std::optional<int> plies_in_tables = 30;

    static std::vector<RuleSet> rules_played(const RuleSet& rules) { return {rules}; }
    static oware::Settings settings_of(const RuleSet& rules) {
        return {rules.choice<oware::GrandSlam>("grand_slam"), rules.choice<oware::CycleSeeds>("cycle")};
    }
    static Position start(const RuleSet& rules) { return Position(settings_of(rules)); }
    static Result<std::unique_ptr<Network>> first_network(const RuleSet& /*rules*/) {
        return std::unique_ptr<Network>();
    }
    static std::string text_of(const Position& position) { return oware::to_text(position); }
    static auto position_reader(const RuleSet& rules) {
        return [settings = settings_of(rules)](std::string_view text) {
            return oware::parse_position(text, settings);
        };
    }
    static std::optional<float> chance_in(const tables::Tablebase& tablebase, const Position& position) {
        const std::optional<int> gain = oware::probe(tablebase, position.houses(), position.seeds_in_play());
        if (!gain) {
            return std::nullopt;
        }
        const int margin = position.mover_store() - position.opponent_store() + *gain;
        // The tables know nothing of cycles, and a narrow win is easily lost, so the margin counts.
        return chance_at(1.2F * static_cast<float>(margin));
    }
    static std::vector<Position> near_misses(const Position& /*position*/, Random& /*random*/) { return {}; }

    static Position random_image(const Position& position, Random& /*random*/) { return position; }
};

}  // namespace

TrainingRecipe oware_recipe() {
    return {.game = TrainableOware::name,
            .network = {{.rounds = 150, .games = 1200, .nodes = 250},
                        Trainer<TrainableOware>::run,
                        is_network_file<TrainableOware>},
            .book = {{.positions = 400, .nodes = 2'000'000},
                     BookWriter<TrainableOware>::run,
                     BookWriter<TrainableOware>::recognises},
            .samples = {{.games = 10'000, .nodes = 1000},
                        write_samples<TrainableOware>,
                        [](const std::filesystem::path& file) {
                            return is_sample_file(file, TrainableOware::name);
                        }},
            .chances = chances_maker(),
            .puzzles = seed_puzzles_maker()};
}

}  // namespace parlour::train
