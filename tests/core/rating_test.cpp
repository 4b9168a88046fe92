#include "clients/core/saves/rating.hpp"

#include <boost/test/unit_test.hpp>

#include "clients/core/words/rule_words.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(rating, Sessions)

BOOST_AUTO_TEST_CASE(it_follows_the_results_of_each_variant_and_auto_follows_it) {
    const auto lose = [this](std::string_view seats, std::string_view variant, bool takes_hint = false) {
        core::GameSession session =
            start("merrills", seats, "", {.rules = {.variant = std::string(variant)}});
        if (takes_hint) {
            must(session.ask_hint(Seat::p1));
        }
        play(session, "b4");
        must(session.resign(Seat::p1));
        return session.rating_news(true);
    };
    BOOST_TEST(lose("person,bot:900", "standard") == "Your rating is now 723 +/- 493 (-173).");
    BOOST_TEST(mentions(lose("person,bot:900", "standard", true), "with no hint or undo"));
    BOOST_TEST(lose("person,bot:max", "standard") == "");
    lose("person,bot:1", "lasker");
    lose("One,bot:500", "standard");

    const std::vector<core::Rating> ratings = rate_people(list_games(saved_games()));
    BOOST_REQUIRE(ratings.size() == 3U);
    BOOST_TEST((ratings[0].games == 1 && ratings[1].variant->name == "lasker" && ratings[2].person == "One"));
    // A loss to a weaker bot costs more.
    BOOST_TEST((ratings[2].change < ratings[0].change && ratings[0].change < ratings[1].change));

    core::GameSession next = start("merrills", "person,bot");
    must(next.set_level(must(core::Level::parse("auto"))));
    BOOST_TEST(next.seats()[Seat::p2].level.name() == "Elo 720");
    BOOST_TEST(mentions(next.set_level(core::Level::rated(9000)).error().message, "run from 100 to"));
}

BOOST_AUTO_TEST_CASE(a_rated_bot_is_saved_and_comes_back) {
    core::GameSession session = start("oware", "person,bot:1200");
    play(session, "F");
    BOOST_TEST(mentions(session.record_text(), "Parlour Elo 1200"));
    BOOST_TEST((resume().seats()[Seat::p2].level == core::Level::rated(1200)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
