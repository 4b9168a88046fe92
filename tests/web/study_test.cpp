#include <boost/test/unit_test.hpp>

#include "tests/support/sanitizers.hpp"
#include "tests/web/halls.hpp"

namespace parlour::test {

BOOST_FIXTURE_TEST_SUITE(web_coach, Halls)

BOOST_AUTO_TEST_CASE(a_study_keeps_its_game_beside_the_branches) {
    Page& analyst = page();
    const std::string file = "1. d6 f4 2. b4 *\n\n1. a7 g7 2. d7 a1 1-0\n";
    BOOST_TEST(analyst.send("{\"id\":1,\"do\":\"analyse\",\"number\":3}\n" + file, true)["reason"] ==
               "the record holds 2 games, so it has no game 3");
    analyst.send("{\"id\":1,\"do\":\"analyse\",\"moves\":[\"d6\",\"d2\"]}\n" + file, true);
    BOOST_TEST(analyst.view["games"] == 2);
    BOOST_TEST(analyst.view["line"][1]["others"][0]["move"] == "f4");
    BOOST_TEST(analyst.ask("download")["text"].get<std::string>().find("1. d6 f4 (1... d2) 2. b4") !=
               std::string::npos);
    BOOST_TEST(analyst.code("go", {{"number", 99}}) == "bad_value");
    analyst.ask("go", {{"number", analyst.view["game_nodes"][0]}});
    BOOST_TEST(analyst.view["line"].size() == 3);
    BOOST_TEST(analyst.code("analyse", {{"game", "oware"}, {"saved", "x"}}) == "bad_message");
}

BOOST_AUTO_TEST_CASE(a_reviewed_blunder_comes_back_as_a_puzzle_that_a_sound_move_solves, *Lengthy()) {
    Page& player = page();
    const std::string table =
        player.host("merrills", "here here", {{"position", "WW......B....B.B...W.... w 0 0 0 30"}});
    player.move("a7-a1");
    player.ask("resign", {{"seat", 1}});
    player.ask("analyse", {{"table", table}});
    player.ask("review");
    wait_until([&] { return !player.view["review"].is_null(); });
    BOOST_TEST(player.view["verdict"]["grade"] == "blunder");
    BOOST_TEST(player.view["review"]["puzzles"] == 1);

    player.ask("puzzle", {{"game", "merrills"}, {"number", 601}});
    player.ask("play", {{"move", "a7-a1"}});
    wait_until([&] { return player.may_move(); });
    BOOST_TEST(player.view["remark"].get<std::string>().starts_with("Not a7-a1"));
    player.ask("play", {{"move", "d2-g7xc3"}});
    wait_until([&] { return player.view["status"] == "solved"; });
}

BOOST_AUTO_TEST_CASE(every_lesson_can_be_taken_from_any_step) {
    Page& pupil = page();
    for (const char* const game : {"merrills", "oware", "dominoes"}) {
        pupil.ask("lesson", {{"game", game}, {"number", 99}});
        BOOST_TEST(pupil.view["number"] == pupil.view["length"]);
        BOOST_TEST(pupil.code("next") == "not_allowed");
        pupil.ask("answer");
        pupil.ask("play", {{"move", pupil.view["answer"]}});
        BOOST_TEST(pupil.view["passed"] == true);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour::test
