#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/records.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::protocol {
namespace {

using test::must;

class Bot {
public:
    /// The next line that it prints after being told this.
    std::string ask(const std::string& lines) {
        link_.send(lines, in_good_time());
        return hear();
    }

    std::string hear() {
        const Received reply = link_.receive(in_good_time());
        BOOST_TEST_REQUIRE(static_cast<bool>(reply), link_.error_tail());
        return reply.line;
    }

    /// Plays every seat to the end, and returns the moves.
    std::string play(const GameType& type, const std::string& seed) {
        link_.send("ucinewgame\nsetoption name Seed value " + seed, in_good_time());
        const auto game = must(type.start({.seed = "deal"}));
        while (!game->outcome()) {
            const std::string reply = ask(fmt::format("position {}\ngo movetime 100 searchmoves {}",
                                                      game->view(game->turn()), join(game->legal_moves())));
            BOOST_TEST_REQUIRE(reply.starts_with("bestmove "));
            must(game->play(split_words(reply).back()));
        }
        return join(game->moves());
    }

    bool quits() {
        link_.send("quit", in_good_time());
        return link_.wait_for_exit(in_good_time()) == ExitStatus{};
    }

private:
    Link link_ = must(Link::start({PARLOUR_BOT}));
};

/// Runs `parlour-match` with the bot as its last engine, and requires it to succeed.
void enter(std::string_view arguments, const test::Scratch& folder) {
    Program program{PARLOUR_BIN_DIR "/parlour-match", must(split_command_line(arguments)), folder.path()};
    program.arguments.insert(program.arguments.end(), {"-engine", "cmd=" PARLOUR_BOT, "legal=on"});
    Link match = must(Link::start(program));
    BOOST_TEST_REQUIRE(match.wait_for_exit(in_good_time()).value().is_success(), match.error_tail());
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(example_bot, Bot)

BOOST_AUTO_TEST_CASE(it_shakes_hands_and_ignores_what_it_does_not_know) {
    BOOST_TEST(ask("uci") == "id name Example bot");
    while (hear() != "uciok") {
    }
    BOOST_TEST(ask("\nstop\nnonsense \xff\nisready\r") == "readyok");
    BOOST_TEST(quits());
}

BOOST_AUTO_TEST_CASE(it_plays_whole_games_that_the_seed_decides) {
    for (const GameType& type : game_types()) {
        BOOST_TEST(play(type, "1") == Bot().play(type, "1"));
        BOOST_TEST(play(type, "1") != play(type, "2"));
    }
}

BOOST_AUTO_TEST_CASE(it_enters_a_match_of_any_game_and_forfeits_none) {
    for (const char* game : {"merrills", "oware", "dominoes", "dominoes -players 4 -teams"}) {
        const test::Scratch folder;
        enter(fmt::format("-game {} -rounds 1 -pgnout games.pgn -engine option.Level=1", game), folder);
        const auto games = must(records::load_records(folder.path() / "games.pgn"));
        BOOST_TEST(games.size() == 2U);
        for (const records::Record& record : games) {
            BOOST_TEST(record.game->outcome().has_value(), game);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_takes_a_man_and_sheds_its_heaviest_tile) {
    BOOST_TEST(ask("go searchmoves a1 g7xb6 d2") == "bestmove g7xb6");
    BOOST_TEST(ask("go searchmoves 6-0@L 5-4@R 1-1@U") == "bestmove 5-4@R");
}

BOOST_AUTO_TEST_CASE(an_infinite_search_waits_for_stop) {
    BOOST_TEST(ask("go infinite searchmoves E\nisready") == "readyok");
    BOOST_TEST(ask("stop") == "bestmove E");
}

BOOST_AUTO_TEST_CASE(without_the_legal_moves_it_says_what_is_missing) {
    BOOST_TEST(ask("position startpos\ngo movetime 1").ends_with("legal=on"));
    BOOST_TEST(hear() == "bestmove 0000");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::protocol
