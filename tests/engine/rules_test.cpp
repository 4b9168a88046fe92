#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "protocol/ratings.hpp"
#include "tests/engine/replies.hpp"

namespace parlour::engine {

BOOST_AUTO_TEST_SUITE(rules_option)

BOOST_AUTO_TEST_CASE(it_outlives_the_variant_but_not_the_game) {
    const std::string set = "setoption name Rules value flying=no, double_mill=2;setoption name ";
    BOOST_TEST(replies_to(set + "Variant value morabaraba;query rules") ==
               "response flying=no,double_mill=2,from_mills=last,quiet_limit=100,three_limit=10");
    BOOST_TEST(replies_to(set + "Game value oware;query rules") ==
               "response grand_slam=void,cycle=own,repetitions=3");
    BOOST_TEST(says(set + "Rules value <empty>;query rules", "response flying=yes,double_mill=1,"));
}

BOOST_AUTO_TEST_CASE(a_change_resets_the_position_and_a_refusal_changes_nothing) {
    const std::string moved = "position startpos moves d2;setoption name Rules value ";
    BOOST_TEST(replies_to(moved + "flying=no;query turn") == "response 1");
    BOOST_TEST(replies_to(moved + "flying=maybe;query turn") ==
               "info string error bad_value: Rules: flying must be yes or no, not 'maybe';response 2");
}

BOOST_AUTO_TEST_CASE(it_has_the_last_word_over_a_settings_own_option) {
    const std::string twice = "setoption name Repetitions value 2;setoption name Game value oware;";
    BOOST_TEST(says(twice + "query rules", "repetitions=2"));
    BOOST_TEST(says(twice + "setoption name Rules value repetitions=3;query rules", "repetitions=3"));
}

BOOST_AUTO_TEST_CASE(a_pair_that_cannot_be_played_is_refused_by_position) {
    const std::string nine = "setoption name Game value dominoes;setoption name Rules value tiles=9;";
    BOOST_TEST(says(nine + "position deal seed 1 players 4", "tiles must be from 1 to 7 with 4 seats"));
    BOOST_TEST(says(nine + "position deal seed 1 players 3 variant draw;query rules", "response tiles=9,"));
}

BOOST_AUTO_TEST_CASE(the_search_plays_by_the_rules_in_force) {
    // F takes North's last two seeds, and wins, only where a grand slam captures.
    const std::string position = "position fen 1-0-0-0-0-1-1-0-0-0-0-0-23-22-S;go depth 1";
    const std::string oware = "setoption name Game value oware;";
    BOOST_TEST(says(oware + "setoption name Rules value grand_slam=captures;" + position, "score mate 1"));
    BOOST_TEST(!says(oware + position, "score mate 1"));
}

BOOST_AUTO_TEST_CASE(the_catalogue_lists_what_the_options_take) {
    const std::string reply = replies_to("query catalogue");
    const auto games = nlohmann::json::parse(reply.substr(reply.find('{'))).at("games");
    BOOST_TEST(games.size() == game_types().size());
    for (const auto& game : games) {
        for (const auto& variant : game.at("variants")) {
            std::vector<std::string> settings;
            for (const auto& setting : game.at("settings")) {
                const std::string key = setting.at("key");
                const auto& value = variant.at("rules").at(key);
                BOOST_TEST(setting.contains(value.is_string() ? "values" : "max"));
                settings.push_back(key + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
            }
            BOOST_TEST(replies_to(fmt::format(
                           "setoption name Game value {};setoption name Variant value {};query rules",
                           game.at("name").get<std::string>(), variant.at("name").get<std::string>())) ==
                       "response " + join(settings, ","));
        }
    }
}

BOOST_AUTO_TEST_CASE(every_variant_has_its_own_rising_ratings) {
    for (const GameType& game : game_types()) {
        for (const std::string_view variant : game.variants) {
            const auto ratings = protocol::skill_ratings(game.name, variant);
            BOOST_TEST(ratings.size() == 13U, variant);
            BOOST_TEST((std::ranges::adjacent_find(ratings, std::greater_equal(),
                                                   &protocol::RatedStep::elo) == ratings.end()),
                       variant);
        }
    }
}

BOOST_AUTO_TEST_CASE(chances_are_shown_when_they_are_asked_for_and_the_book_can_be_listed) {
    const std::string won = "position fen WW.BBB..W.....W......... w 0 0 0 4;go depth 1";
    BOOST_TEST(says("setoption name UCI_ShowWDL value true;" + won, " score mate 1 wdl 1000 0 0 nodes "));
    BOOST_TEST(!says(won, "wdl"));
    BOOST_TEST(says("query book", "d6"));
    BOOST_TEST(replies_to("setoption name Variant value six;query book") == "response none");
}

BOOST_AUTO_TEST_CASE(a_move_that_is_not_legal_has_no_effects) {
    BOOST_TEST((says("position startpos moves d2;query effects d2", "error occupied: 'd2': ") &&
                says("query effects z", ";response none")));
    for (const std::string query : {"query state 3", "query effects d2 seat 3"}) {
        BOOST_TEST(says(query, "error bad_argument: there is no seat 3 in a game for 2;response none"));
    }
    BOOST_TEST(says("query state 2", R"("turn":1,"moves":[],)"));
    BOOST_TEST(says("setoption name PlainMoves value true;position startpos moves d2 d6 b2 f6;query state",
                    "\"f2xd6\""));
}

BOOST_AUTO_TEST_CASE(the_book_is_used_under_auales_rules_and_not_under_house_rules) {
    const std::string oware = "setoption name Game value oware;setoption name OwnBook value true;";
    BOOST_TEST(says(oware + "setoption name Repetitions value 2;go depth 1", "info string book"));
    BOOST_TEST(!says(oware + "setoption name Rules value cycle=nobody;go depth 1", "info string book"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::engine
