#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "clients/core/coach/lesson.hpp"
#include "clients/core/coach/puzzles.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

/// No frame overflows, or says that it would.
void check_fits(const Session& session) {
    BOOST_TEST((session.status <= 1 && session.spills == 0 && !session.says("too small")), session.errors);
}

BOOST_FIXTURE_TEST_SUITE(coach, Client)

BOOST_AUTO_TEST_CASE(each_lesson_is_played_by_its_hints_in_a_small_window) {
    for (const GameType& type : game_types()) {
        int keys = 0;
        const Session session = keyed(fmt::format("lesson {}", type.name),
                                      [&keys](const Emulator& screen) -> std::optional<std::string> {
                                          if (++keys > 100) {
                                              return std::nullopt;
                                          }
                                          const bool is_begun = has(screen.text(), "\n Play ") ||
                                                                has(screen.text(), "go on") ||
                                                                has(screen.text(), "esc");
                                          return is_begun ? "\r" : "h";
                                      });
        check_fits(session);
        BOOST_TEST(session.says("That was the lesson."), type.name);
    }
    BOOST_TEST(piped("lesson merrills", "a7\nd6\n\nquit\n").says("Not a7. Those four points"));
}

BOOST_AUTO_TEST_CASE(a_puzzle_counts_if_the_first_try_is_right) {
    for (const GameType& type : game_types()) {
        const std::vector<core::Puzzle> puzzles = core::shipped_puzzles(type);
        std::vector<std::string> wrong = puzzles[1].position().game->legal_moves();
        std::erase(wrong, puzzles[1].answer());
        const Session session = piped(
            fmt::format("puzzle {}", type.name),
            fmt::format("{}\n\n{}\n{}\n\nanswer\n", puzzles[0].answer(), wrong.front(), puzzles[1].answer()));
        BOOST_TEST((session.count("Right: ") == 2 && session.says("Not " + wrong.front()) &&
                    session.says("The answer is " + puzzles[2].answer())));
        const Session later = keyed(fmt::format("puzzle {}", type.name), {"s", right, "q"});
        check_fits(later);
        BOOST_TEST((later.says("puzzle 4, grade 1") && later.says("You have solved 1 of 600")));
    }
    BOOST_TEST(piped("puzzle oware --number 601").status == 2);
    BOOST_TEST(has(piped("puzzle").errors, "name a game"));
}

BOOST_AUTO_TEST_CASE(a_review_is_stepped_through_and_played_on_from, *Lengthy()) {
    scratch().write("game", "[Seating \"person:1 bot:1\"]\n1. d2 d6 2. d5 f6 3. d7 b6xd2");
    const Session session = keyed("review " + file("game"), {"\r", "\x1b[F", left, "b", right, escape, "t",
                                                             "b", "6", "\r", "p", "q", "y"});
    check_fits(session);
    for (const std::string_view words :
         {"Accuracy", "3. d7: blunder, your chance goes from", "The best line: ", "b6: best",
          "against level 1", "will come back in"}) {
        BOOST_TEST(has(join(session.screens), words), words);
    }
    BOOST_TEST(has(piped("merrills --resume", "history\n").output, "b6"));
    BOOST_TEST(piped("puzzle merrills").says("In a game of yours"));
    BOOST_TEST(piped("review --json " + file("game"))
                   .output.starts_with(R"({"moves":[{"ply":1,"seat":1,"move":"d2","best":)"));
    BOOST_TEST(piped("review --quiet --save - " + file("game")).says("3. d7"));
}

BOOST_AUTO_TEST_CASE(a_position_is_set_up_with_the_cursor) {
    const Session mills = keyed("analyse merrills", {"s", "w", right, "w", down, "b", "t", "\r", "q"});
    check_fits(mills);
    BOOST_TEST(
        (mills.says("WW..B................... b 7 8 0 3") && has(mills.screens.back(), "Black to play")));
    const Session seeds = keyed("analyse oware", {"s", "1", up, "+", "t", "\r", "q"});
    BOOST_TEST(seeds.says("1-4-4-4-4-4-4-4-4-4-4-5-2-0-N"));
    const Session typed =
        piped("analyse oware",
              "F\nback\nE\nother\nsave\n" + (scratch().path() / "tree").string() + "\nsetup\nrubbish\n");
    BOOST_TEST((typed.says("Tried from here: F.") && typed.says("Saved to") &&
                has(must(read_file(scratch().path() / "tree")), "(1. E)")));
}

BOOST_AUTO_TEST_CASE(a_rated_game_gives_a_rating) {
    BOOST_TEST(piped("oware --elo auto", "F\nresign\n").says("against Elo 780"));
    const Session games = piped("games");
    BOOST_TEST((games.says("Elo 780") && games.says("Rated games") && games.says("604 ± 493")), games.output);
    BOOST_TEST(has(piped("dominoes --elo 3000").errors, "run from 100 to"));
    BOOST_TEST(has(piped("oware --elo 3").errors, "from 100 up"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
