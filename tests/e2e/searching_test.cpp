#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/oware/game.hpp"
#include "tests/e2e/transport.hpp"
#include "tests/support/results.hpp"

namespace parlour::test {
namespace {

using Unit = protocol::InfoScore::Unit;

constexpr std::string_view lone_move = "position fen 1-0-0-0-0-1-0-0-0-0-0-0-23-23-S\n";
constexpr std::string_view mate_in_three_plies = "position fen BWW.BW.W.WWB...W.......W w 0 0 4 44\n";

/// A legal game of Oware, still in play after this many plies. It avoids captures, but for one in a while.
std::string long_oware_game(std::size_t plies) {
    for (Random random(5);;) {
        auto game = must(oware::Game::start({}));
        while (!game.outcome() && game.moves().size() < plies) {
            const bool wants_capture = game.now().quiet_plies() > 200;
            auto next = game;
            for (int attempt = 0; attempt < 8; ++attempt) {
                next = game;
                must(next.play(random.pick(game.legal_moves())));
                if (!next.outcome() && (next.now().quiet_plies() == 0) == wants_capture) {
                    break;
                }
            }
            game = next;
        }
        if (!game.outcome()) {
            return join(game.moves(), "");
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(searching)

BOOST_AUTO_TEST_CASE_TEMPLATE(each_go_gets_one_bestmove_after_a_full_info_line, Engine, Transports) {
    for (const std::string game : {"merrills", "oware"}) {
        Engine engine({"--game", game});
        for (const std::string_view go :
             {"go depth 6", "go nodes 1", "go movetime 0", "go movetime 20", "go mate 2", "go depth 0",
              "go wtime 1000 btime 1000 winc 10 binc 10", "go wtime 0 btime 0",
              "go p1time -50 p2time 900 movestogo 3"}) {
            const auto [lines, best, info] = engine.ask(go);
            BOOST_TEST_INFO(go);
            BOOST_TEST((info.depth > 0 && info.score && info.nodes > 0 && info.nps && info.time));
            BOOST_TEST(info.pv.front() == best.move);
            engine.say("position startpos moves " + join(info.pv) + "\nposition startpos");
            BOOST_TEST(engine.sync().empty());
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(the_first_limit_reached_ends_the_search, Engine, Transports) {
    Engine engine;
    BOOST_TEST(engine.ask("go movetime 3600000 depth 4 nodes 999999999").info.depth.value() == 4);
    BOOST_TEST(engine.ask("go depth 99 nodes 5000").info.nodes.value() == 5000);
    BOOST_TEST(engine.ask("go depth 99 movetime 30").info.time.value() >= 30);
    BOOST_TEST(engine.ask("go depth 8 winc 100 binc 100").info.depth.value() == 8);
    // The clock that counts is the mover's.
    BOOST_TEST(engine.ask("position startpos moves d2\ngo wtime 999999999 btime 0").info.depth.value() == 1);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(scores_are_the_movers, Engine, Transports) {
    Engine engine({"--game", "oware"});
    BOOST_TEST(
        engine.ask("position fen 3-3-3-3-3-3-3-3-3-3-3-3-10-2-S\ngo depth 2").info.score.value().value > 600);
    BOOST_TEST(
        engine.ask("position fen 3-3-3-3-3-3-3-3-3-3-3-3-10-2-N\ngo depth 2").info.score.value().value <
        -600);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(mate_counts_moves_after_uci_and_plies_after_ugi, Engine, Transports) {
    Engine engine;
    engine.say(mate_in_three_plies);
    const protocol::Info in_moves = engine.ask("uci\ngo mate 5").info;
    BOOST_TEST((in_moves.score->unit == Unit::mate && in_moves.score->value == 2));
    BOOST_TEST(engine.ask("ugi\ngo mate 5").info.score->value == 3);
    engine.say(std::string(trim(mate_in_three_plies)) + " moves " + in_moves.pv.front());
    BOOST_TEST(engine.ask("go depth 6").info.score->value == -2);
    BOOST_TEST(engine.ask("uci\ngo depth 6").info.score->value == -1);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_failed_feed_ends_the_game_and_leaves_no_move, Engine, Transports) {
    Engine engine({"--game", "oware"});
    engine.say(
        "position fen 1-0-0-0-0-0-0-0-0-0-0-1-23-23-N moves f\nquery reason\nquery result\nquery "
        "scores\nquery fen\ngo depth 5\ngo");
    BOOST_TEST(join(engine.until("bestmove"), ";") ==
               "response no_feed;response p1win;response 25,23;response "
               "2-0-0-0-0-0-0-0-0-0-0-0-23-23-S;bestmove 0000");
    BOOST_TEST(engine.next() == "bestmove 0000");
    const auto score =
        engine.ask("position fen 1-0-0-0-0-0-0-0-0-0-0-1-23-23-N\ngo depth 5").info.score.value();
    BOOST_TEST((score.unit == Unit::mate && score.value == -1));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_lone_move_is_returned_at_once_on_a_clock_or_at_a_level, Engine, Transports) {
    Engine engine({"--game", "oware"});
    const std::string forced = "info string forced;info depth 0 nodes 0 time 0 pv F;bestmove F";
    engine.say(lone_move);
    BOOST_TEST(join(engine.ask("go wtime 99999999 btime 99999999").lines, ";") == forced);
    BOOST_TEST(engine.ask("go depth 3").info.depth.value() == 3);
    BOOST_TEST(join(engine.ask("setoption name Level value 2\ngo").lines, ";") == forced);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(go_infinite_holds_a_known_result_and_keeps_talking, Engine, Transports) {
    Engine engine;
    engine.say(std::string(mate_in_three_plies) + "go infinite");
    BOOST_TEST(count_starting(engine.until("info nodes"), "bestmove") == 0U);
    BOOST_TEST(count_starting(engine.sync(), "bestmove") == 0U);
    BOOST_TEST(engine.ask("stop").best.move != "0000");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_bare_go_is_infinite_only_at_full_strength, Engine, Transports) {
    Engine engine;
    engine.say("go");
    BOOST_TEST(count_starting(engine.until("info nodes"), "bestmove") == 0U);
    engine.ask("stop");
    BOOST_TEST(engine.ask("setoption name Level value 3\ngo").info.depth.value() == 5);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_ponder_move_needs_the_option_and_uci, Engine, Transports) {
    Engine engine;
    BOOST_TEST(!engine.ask("go depth 4").best.ponder);
    const Answer answer = engine.ask("setoption name Ponder value true\ngo depth 4");
    BOOST_TEST(answer.best.ponder.value() == answer.info.pv.at(1));
    BOOST_TEST(!engine.ask("ugi\ngo depth 4").best.ponder);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(pondering_is_infinite_until_ponderhit, Engine, Transports) {
    Engine engine;
    engine.say("go ponder movetime 1");
    BOOST_TEST(count_starting(engine.until("info nodes"), "bestmove") == 0U);
    BOOST_TEST(engine.ask("ponderhit").info.depth.value() > 3);
    BOOST_TEST(engine.ask("go ponder depth 7\nponderhit\nquery turn").info.depth.value() == 7);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(stop_ends_every_search_before_it_and_none_after, Engine, Transports) {
    Engine engine;
    engine.say("stop\nponderhit");
    BOOST_TEST(engine.sync().empty());
    engine.say("go depth 99\nposition startpos moves d2\ngo movetime 3600000\ngo infinite\nstop\ngo depth 7");
    for (int search = 0; search < 3; ++search) {
        BOOST_TEST(engine.answer().info.depth.value() >= 1);
    }
    BOOST_TEST(engine.answer().info.depth.value() == 7);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(isready_overtakes_a_search_but_not_a_waiting_command, Engine, Transports) {
    Engine engine;
    engine.say("go depth 99");
    BOOST_TEST(count_starting(engine.sync(), "bestmove") == 0U);
    engine.say("query turn\nisready\nstop");
    const Lines lines = engine.until("readyok");
    BOOST_TEST(lines.at(lines.size() - 3).starts_with("bestmove"));
    BOOST_TEST(lines.at(lines.size() - 2) == "response 1");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(setoption_ends_an_infinite_search_and_input_is_still_read, Engine, Transports) {
    Engine engine;
    engine.say("go infinite");
    engine.until("info depth 3");
    BOOST_TEST(engine.ask("setoption name Hash value 2").best.move != "0000");
    BOOST_TEST(engine.sync().empty());
    BOOST_TEST(engine.ask("go depth 8\nsetoption name Hash value 1").info.depth.value() == 8);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(the_end_of_input_finishes_what_was_given, Engine, Transports) {
    Engine engine;
    engine.say("go depth 10\ngo infinite");
    engine.link().close_input();
    BOOST_TEST(engine.answer().info.depth.value() == 10);
    BOOST_TEST(engine.answer().info.nodes.value() > 0);
    BOOST_TEST(engine.rest().empty());
}

BOOST_AUTO_TEST_CASE_TEMPLATE(quit_stops_and_then_ends_the_input, Engine, Transports) {
    Engine engine;
    engine.say("go depth 99\nquery turn\nquit\nquery fen");
    BOOST_TEST(engine.answer().info.depth.value() >= 1);
    BOOST_TEST(join(engine.rest()) == "response 1");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(searchmoves_leaves_the_next_argument_alone, Engine, Transports) {
    Engine engine;
    const Answer answer = engine.ask("go searchmoves A7 g1 depth 3");
    BOOST_TEST(answer.info.depth.value() == 3);
    BOOST_TEST((answer.best.move == "a7" || answer.best.move == "g1"));
    BOOST_TEST(engine.ask("setoption name Game value oware\ngo searchmoves B nodes 99").best.move == "B");
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_side_that_is_ahead_does_not_walk_into_a_repetition, Engine, Transports) {
    Engine engine;
    for (const std::string_view level : {"0", "3"}) {
        engine.say(fmt::format(
            "setoption name Level value {}\nposition fen W..W....WB.B.W.W...W.BB. w 0 0 0 40", level));
        const std::string favourite = engine.ask("go depth 5").best.move;
        const std::string back = favourite.substr(3, 2) + "-" + favourite.substr(0, 2);
        engine.say(
            fmt::format("position fen W..W....WB.B.W.W...W.BB. w 0 0 0 40 moves {}\nquery fen", favourite));
        const std::string fen = engine.next().substr(std::string_view("response ").size());
        // The same position again, but now the favourite would bring a third occurrence.
        engine.say(
            fmt::format("position fen {0} moves d1-g1 {1} g1-d1 {2} d1-g1 {1} g1-d1", fen, back, favourite));
        BOOST_TEST(engine.ask("go depth 5 searchmoves " + favourite).info.score.value().value == 0);
        const Answer answer = engine.ask("go depth 5");
        BOOST_TEST(answer.best.move != favourite);
        BOOST_TEST(answer.info.score.value().value > (level == "0" ? 50 : 100));
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_game_of_more_than_600_plies_is_searched, Engine, Transports) {
    Engine engine({"--game", "oware"});
    const std::string position = "position startpos moves " + long_oware_game(700);
    const Answer answer = engine.ask(position + "\ngo depth 14");
    BOOST_TEST(answer.info.depth.value() == 14);
    engine.say(position + join(answer.info.pv, ""));
    BOOST_TEST(engine.sync().empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
