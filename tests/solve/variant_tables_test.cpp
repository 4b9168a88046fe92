#include <sstream>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/merrills/game.hpp"
#include "tests/engine/replies.hpp"
#include "tests/solve/solving.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::engine {
namespace {

std::string playing(const std::filesystem::path& folder, std::string_view variant,
                    std::string_view rules = "<empty>") {
    return fmt::format(
        "setoption name TablePath value {};setoption name Variant value {};setoption name Rules value {};",
        folder.string(), variant, rules);
}

/// What `verify` prints, or its error.
std::string verified(const std::filesystem::path& folder, std::size_t samples) {
    std::ostringstream out;
    const Result<void> done = solve::verify({folder, {2, [](std::string_view) {}}}, {.slots = samples}, out);
    return done ? out.str() : done.error().message;
}

constexpr std::string_view six_query = "position fen WW..BB.B.W...... w 0 0 0 40;query table";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(variant_tables, test::Scratch)

BOOST_AUTO_TEST_CASE(six_mens_morris_is_a_draw_and_is_played_perfectly, *test::Lengthy()) {
    test::solve_into(path(), "merrills --variant six");
    const std::string report = verified(path(), 20);
    BOOST_TEST(report.ends_with("merrills/six/0-0-hands-6-6: 1 of 1 slots agree with their moves\n"));
    // Games reach few of this table's slots, and only those count as samples.
    BOOST_TEST(report.find("merrills/six/4-4-hands-1-1: 20 of 69300 slots") != std::string::npos);
    BOOST_TEST(replies_to(playing(path(), "six") + "query table") == "response draw");

    // Against random moves, the value never falls on the engine's turn.
    Random random(1);
    for (const Seat ours : {Seat::p1, Seat::p2}) {
        auto game = test::must(merrills::Game::start({.rules = {"six"}}));
        const auto ask = [&](std::string_view command) {
            return replies_to(
                fmt::format("{}position {};{}", playing(path(), "six"), game.view(ours), command));
        };
        while (!game.outcome()) {
            if (game.turn() != ours) {
                test::must(game.play(random.pick(game.choices())));
                continue;
            }
            const bool is_won = ask("query table").starts_with("response win");
            const std::string replies = ask("go depth 1");
            test::must(game.play(replies.substr(replies.rfind(' ') + 1)));
            const std::string value = ask("query table");
            BOOST_TEST(!value.starts_with("response win"));
            BOOST_TEST((!is_won || game.outcome() || value.starts_with("response loss")), value);
        }
        BOOST_TEST(game.outcome()->result() == (ours == Seat::p1 ? "p1win" : "p2win"));
    }
}

BOOST_AUTO_TEST_CASE(tables_serve_only_their_own_rules_however_those_are_spelt) {
    const std::string query = "position fen WWWBB..B................ w 0 0 0 60;query table";
    BOOST_TEST(replies_to(playing(test::small_sets(), "no_flying", "flying=yes") + query) ==
               "response win 15");
    BOOST_TEST(replies_to(playing(test::small_sets(), "standard", "from_mills=always") + query) ==
               "response none");
    BOOST_TEST(replies_to(playing(test::small_sets(), "twelve") + query) == "response none");

    test::solve_into(path(), "merrills --rule flying=no --men 6");
    BOOST_TEST(exists(path() / "merrills/no_flying/3-3.table"));
    BOOST_TEST(says(playing(path(), "no_flying") + query + ";go depth 2", " tbhits "));
    BOOST_TEST(replies_to(playing(path(), "standard") + query) == "response none");
}

BOOST_AUTO_TEST_CASE(a_table_in_the_folder_of_other_rules_is_refused) {
    test::solve_into(path(), "merrills --variant six --rule quiet_limit=20 --rule flying=yes --men 6");
    BOOST_TEST(verified(path(), 1).starts_with("merrills/six flying=yes,quiet_limit=20/3-3: "));
    rename(path() / "merrills/six flying=yes,quiet_limit=20", path() / "merrills/six");
    BOOST_TEST(replies_to(playing(path(), "six") + std::string(six_query))
                   .ends_with("3-3.table is for the rules 'six flying=yes,quiet_limit=20', and is not used;"
                              "response none"));
}

BOOST_AUTO_TEST_CASE(the_limit_at_three_men_makes_a_long_win_slow) {
    test::solve_into(path(), "merrills --rule three_limit=15 --men 6");
    const auto value_after = [this](int quiet_plies) {
        return replies_to(fmt::format("{}position fen WWWBB..B................ w 0 0 {} 60;query table",
                                      playing(path(), "standard", "three_limit=15"), quiet_plies));
    };
    BOOST_TEST(value_after(0) == "response win 15");
    BOOST_TEST(value_after(1) == "response slow_win 15");
}

BOOST_AUTO_TEST_CASE(another_quiet_limit_never_gets_the_standard_tables) {
    TablebaseCache tablebases(1);
    for (const std::string limit : {"99", "1000"}) {
        const auto rules = RuleSet::of(merrills::game_type(), {.settings = {{"quiet_limit", limit}}});
        BOOST_TEST(!tablebases.open(test::small_sets(), *SessionOptions({}).game, test::must(rules)));
    }
}

BOOST_AUTO_TEST_CASE(the_released_table_of_the_second_format_is_read) {
    const std::filesystem::path released = test::data_path("released/2/tables");
    BOOST_TEST(verified(released, test::sample_size(20)).starts_with("merrills/six/3-3: "));
    BOOST_TEST(replies_to(playing(released, "six") + std::string(six_query)) == "response win 1");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::engine
