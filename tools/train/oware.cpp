#include "players/oware/full_strength.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/syllabus.hpp"
#include "tools/train/trainer.hpp"

namespace parlour::train {
namespace {

struct OwareSubject : oware::FullStrength {
    using Position = oware::Position;

    static constexpr std::string_view game = "oware";
    static constexpr float score_per_odds = 200;
    static constexpr int plies_per_slip = 30;
    static constexpr int patience = Position::quiet_limit;

    /// Awari differs so seldom that it shares Abapa's network.
    static Position start(Random& /*random*/) { return Position(); }
    static Position varied(const Position& position, Random& /*random*/) { return position; }
};

}  // namespace

Syllabus oware_syllabus() {
    return {.game = OwareSubject::game,
            .course = {.rounds = 150, .games = 1200, .nodes = 250},
            .book_order = {.positions = 160, .nodes = 2'000'000},
            .train_network = Trainer<OwareSubject>::run,
            .write_book = BookWriter<OwareSubject>::run};
}

}  // namespace parlour::train
