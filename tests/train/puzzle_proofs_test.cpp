#include <cstdlib>

#include <boost/test/unit_test.hpp>

#include "clients/core/coach/puzzles.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/merrills/game.hpp"
#include "games/oware/game.hpp"
#include "players/dominoes/deals.hpp"
#include "players/dominoes/winning_chance.hpp"
#include "tables/merrills/probe.hpp"
#include "tests/support/results.hpp"
#include "tools/train/shared/table_teacher.hpp"

// Proves the answer of every puzzle that is built in, by plainer code than found it.
namespace parlour::test {
namespace {

/// Whether the mover can be sure of netting that many seeds.
bool can_net(const oware::Position& position, int plies, int seeds) {
    if (plies == 0 || position.verdict()) {
        return seeds <= 0;
    }
    return std::ranges::any_of(position.moves(), [&](oware::Move move) {
        const oware::Position next = position.after(move);
        return !can_net(next, plies - 1, next.opponent_store() - position.mover_store() - seeds + 1);
    });
}

/// The seat's lead once the hand is over, with every tile face up.
int final_lead(dominoes::Position position, dominoes::Play play, Seat seat) {
    position.play(play);
    if (position.ending) {
        return lead_of(seat, position.scores, position.settings);
    }
    std::vector<int> leads;
    for (const dominoes::Play reply : position.table.plays(position.hands[position.turn])) {
        leads.push_back(final_lead(position, reply, seat));
    }
    return position.settings.is_same_side(seat, position.turn) ? std::ranges::max(leads)
                                                               : std::ranges::min(leads);
}

const char* whole_tables() {
    return std::getenv("PARLOUR_TABLES");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
}

boost::test_tools::assertion_result has_whole_tables(boost::unit_test::test_unit_id /*unit*/) {
    boost::test_tools::assertion_result result(whole_tables() != nullptr);
    result.message() << "PARLOUR_TABLES names no folder with the whole of Merrills";
    return result;
}

BOOST_AUTO_TEST_SUITE(puzzle_proofs)

BOOST_AUTO_TEST_CASE(in_oware_one_move_nets_the_seeds) {
    for (const core::Puzzle& puzzle : core::shipped_puzzles(oware::game_type())) {
        const core::Moment moment = puzzle.position();
        const oware::Position& now = dynamic_cast<const oware::Game&>(*moment.game).now();
        for (const oware::Move move : now.moves()) {
            const oware::Position next = now.after(move);
            const int taken = next.opponent_store() - now.mover_store();
            BOOST_TEST(!can_net(next, 2 * puzzle.within - 1, taken - puzzle.seeds + 1) ==
                           (to_text(move, now.turn()) == puzzle.answer()),
                       *puzzle.setup.position);
        }
    }
}

BOOST_AUTO_TEST_CASE(in_dominoes_one_play_is_best_in_every_deal) {
    for (const core::Puzzle& puzzle : core::shipped_puzzles(dominoes::game_type())) {
        const core::Moment moment = puzzle.position();
        const dominoes::View view =
            dynamic_cast<const dominoes::Game&>(*moment.game).seat_view(moment.game->turn());
        const dominoes::Deals deals = must(dominoes::Deals::of(view));
        const dominoes::Play answer = must(dominoes::parse_play(puzzle.answer()));
        int rivals = 0;
        for (std::uint64_t number = 0; number < deals.count(); ++number) {
            Random unused(0);
            const dominoes::Position position = deals.position(deals.at(number), unused);
            const int best = final_lead(position, answer, view.seat());
            for (const dominoes::Play play : view.plays()) {
                rivals += play != answer && final_lead(position, play, view.seat()) >= best ? 1 : 0;
            }
        }
        BOOST_TEST((view.drawable() == 0 && rivals == 0), puzzle.setup.seed);
    }
}

BOOST_AUTO_TEST_CASE(in_merrills_one_move_keeps_the_result,
                     *boost::unit_test::precondition(has_whole_tables)) {
    const auto teacher =
        must(train::TableTeacher::open(whole_tables(), must(RuleSet::of(merrills::game_type(), {}))));
    for (const core::Puzzle& puzzle : core::shipped_puzzles(merrills::game_type())) {
        const core::Moment moment = puzzle.position();
        const auto& game = dynamic_cast<const merrills::Game&>(*moment.game);
        const auto goal =
            puzzle.goal == core::Puzzle::Goal::win ? merrills::Value::win : merrills::Value::draw;
        for (const merrills::VariantMove move : game.choices()) {
            merrills::Prospect prospect = prospect_of(*teacher.tablebase(), game.now(), move).value();
            prospect = move.is_capture() ? prospect : prospect.after_quiet_plies_of(game.now());
            const bool is_answer = to_text(move, game.board()) == puzzle.answer();
            BOOST_TEST((is_answer ? prospect.value == goal
                                  : static_cast<int>(prospect.value) <= static_cast<int>(goal) - 2),
                       *puzzle.setup.position);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
