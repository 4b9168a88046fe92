#include <set>

#include <boost/test/unit_test.hpp>

#include "clients/core/coach/puzzle_log.hpp"
#include "tests/core/sessions.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(puzzles, Sessions)

BOOST_AUTO_TEST_CASE(each_game_has_five_hundred_from_easy_to_hard, *Lengthy()) {
    for (const GameType& type : game_types()) {
        const std::vector<core::Puzzle> puzzles = core::shipped_puzzles(type);
        std::set<std::string> ids;
        for (const core::Puzzle& puzzle : puzzles) {
            ids.insert(puzzle.id());
            must(puzzle.position().game->clone()->play_all(puzzle.line));
        }
        BOOST_TEST((ids.size() == puzzles.size() && ids.size() >= 500U));
        BOOST_TEST(std::ranges::is_sorted(puzzles, {}, &core::Puzzle::grade));
        BOOST_TEST((puzzles.front().grade == 1 && puzzles.back().grade == core::Puzzle::hardest));
    }
}

BOOST_AUTO_TEST_CASE(progress_is_saved_and_the_grade_follows_it) {
    const GameType& oware = *must(find_game("oware"));
    core::PuzzleLog log(oware, saved_games());
    const std::size_t missed = *log.next();
    must(log.note(log.puzzles()[missed], false));
    for (int solved = 0; solved < 10; ++solved) {
        BOOST_TEST((log.next() != missed && log.puzzles()[*log.next()].grade == 1 + solved / 3));
        must(log.note(log.puzzles()[*log.next()], true));
    }
    const core::PuzzleLog later(oware, saved_games());
    BOOST_TEST((later.solved() == 10 && later.grade() == 4 && later.next() == missed));
    BOOST_TEST(later.puzzles()[*later.next(5)].grade == 5);
}

BOOST_AUTO_TEST_CASE(a_damaged_line_costs_no_other) {
    const GameType& oware = *must(find_game("oware"));
    core::PuzzleLog log(oware, saved_games());
    must(log.note(log.puzzles()[0], true));
    const std::filesystem::path file = *saved_games().folder() / "puzzles/oware.jsonl";
    must(write_file(file, "\xEF\xBB\xBF" + must(read_file(file)) + "\r\n{\"version\":1,\"puz"));
    must(log.note(log.puzzles()[1], true));
    const core::PuzzleLog later(oware, saved_games());
    BOOST_TEST(
        (later.solved() == 2 && later.faults().size() == 1U && mentions(later.faults().at(0), "line 3")));
}

BOOST_AUTO_TEST_CASE(a_persons_blunder_comes_back_once) {
    const std::string moves = "1. d2 d6 2. f4 f6 3. a1";
    const records::Record own = record_of("[Seating \"person:3 bot:3\"]\n[Rules \"flying=no\"]\n" + moves);
    const std::vector<core::MoveReview> judged = review(own, 4);
    core::PuzzleLog log(*own.type, saved_games());
    BOOST_TEST(must(log.add_blunders(record_of(moves), judged)) == 0);
    BOOST_TEST(must(log.add_blunders(own, judged)) == 1);

    core::PuzzleLog later(*own.type, saved_games());
    BOOST_TEST(must(later.add_blunders(own, judged)) == 0);
    const core::Puzzle& puzzle = later.puzzles()[*later.next()];
    BOOST_TEST((puzzle.blunder == "a1" && puzzle.answer() == judged[0].best_move() &&
                join(puzzle.moves) == "d2 d6 f4 f6"));
    BOOST_TEST((puzzle.position().game->setup().rules == own.game->setup().rules));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
