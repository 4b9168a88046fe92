#include "games/merrills/symmetry.hpp"
#include "players/merrills/full_strength.hpp"
#include "tools/train/book_writer.hpp"
#include "tools/train/syllabus.hpp"
#include "tools/train/trainer.hpp"

namespace parlour::train {
namespace {

struct MerrillsSubject : merrills::FullStrength {
    using Position = merrills::Position;

    static constexpr std::string_view game = "merrills";
    static constexpr float score_per_odds = 80;
    static constexpr int plies_per_slip = 30;
    /// So many quiet plies end a game, or dead draws would be most of what is learnt from.
    static constexpr int patience = 50;

    static Position start(Random& random) {
        return Position(random.below(12) == 0 ? merrills::Variant::no_flying : merrills::Variant::standard);
    }

    /// Any position that is worth the same.
    static Position varied(const Position& position, Random& random) {
        return image_of(position, static_cast<int>(random.below(merrills::symmetry_count)));
    }
};

}  // namespace

Syllabus merrills_syllabus() {
    return {.game = MerrillsSubject::game,
            .course = {.rounds = 120, .games = 2000, .nodes = 250},
            .book_order = {.positions = 160, .nodes = 2'000'000},
            .train_network = Trainer<MerrillsSubject>::run,
            .write_book = BookWriter<MerrillsSubject>::run};
}

}  // namespace parlour::train
