#include "games/rule_set.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/support/vectors.hpp"

namespace parlour {
namespace {

Result<RuleSet> spelt(std::string_view game, std::string_view variant, std::string_view settings,
                      int players = 2, bool teams = false) {
    const GameType& type = *test::must(find_game(game));
    const auto rules =
        with_settings(type, {.variant = std::string(variant), .players = players, .teams = teams}, settings);
    return rules ? RuleSet::of(type, *rules) : rules.error();
}

std::string name_or_refusal(const Result<RuleSet>& rules) {
    return rules ? rules->name() : rules.error().message;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rule_sets)

BOOST_AUTO_TEST_CASE(one_set_of_rules_has_one_name) {
    BOOST_TEST(name_or_refusal(spelt("merrills", "standard", "flying=no")) == "no_flying");
    BOOST_TEST(name_or_refusal(spelt("merrills", "no_flying", " Flying = YES ,")) == "standard");
    BOOST_TEST(name_or_refusal(spelt("merrills", "standard", "double_mill=2,flying=no,quiet_limit=0100")) ==
               "no_flying double_mill=2");
    BOOST_TEST(name_or_refusal(spelt("merrills", "twelve", "three_limit=10")) == "twelve three_limit=10");
    BOOST_TEST(name_or_refusal(spelt("oware", "awari", "grand_slam=captures")) ==
               "abapa grand_slam=captures");
    BOOST_TEST(name_or_refusal(spelt("oware", "abapa", "grand_slam=illegal")) == "awari");
    BOOST_TEST(name_or_refusal(spelt("dominoes", "block", "tiles=7,first=double,target=100", 4, true)) ==
               "partnership");
}

BOOST_AUTO_TEST_CASE(the_canonical_form_reads_back_as_itself) {
    for (const auto& [variant, settings] :
         {std::pair{"all_fives", "spinner=no,tiles=7,first=double,lead=double"},
          {"draw", "tiles=3"},
          {"block", "reserve=2"},
          {"jamaican", "reset=no,award=all"}}) {
        const RuleSet rules = test::must(spelt("dominoes", variant, settings));
        const RuleSet again = test::must(RuleSet::of(rules.game(), rules.rules()));
        BOOST_TEST((again.rules() == rules.rules()));
        BOOST_TEST(again.all_settings() == rules.all_settings());
    }
}

BOOST_AUTO_TEST_CASE(only_new_rules_need_the_new_formats) {
    BOOST_TEST(test::must(spelt("dominoes", "block", "reserve=2,target=100")).format_version() == 1);
    BOOST_TEST(test::must(spelt("oware", "abapa", "repetitions=2")).house_rules() == "");
    BOOST_TEST(test::must(spelt("oware", "abapa", "repetitions=2,cycle=nobody")).house_rules() ==
               "cycle=nobody");
    BOOST_TEST(test::must(spelt("oware", "abapa", "cycle=nobody")).format_version() == 2);
    BOOST_TEST(test::must(spelt("merrills", "six", "")).format_version() == 2);
}

BOOST_AUTO_TEST_CASE(a_variant_without_drawing_has_none_whatever_is_dealt) {
    BOOST_TEST(test::must(spelt("dominoes", "block", "tiles=3")).number("reserve") == 22);
    BOOST_TEST(test::must(spelt("dominoes", "draw", "tiles=14")).number("reserve") == 0);
}

BOOST_AUTO_TEST_CASE(a_setting_may_be_repeated_but_not_contradicted) {
    BOOST_TEST(name_or_refusal(spelt("merrills", "standard", "flying=no,Flying=NO")) == "no_flying");
    BOOST_TEST(name_or_refusal(spelt("merrills", "standard", "flying=no,flying=yes")) ==
               "flying is given twice, as no and as yes");
    BOOST_TEST(name_or_refusal(spelt("dominoes", "block", "target=50,tiles=6,target=60")) ==
               "target is given twice, as 50 and as 60");
}

BOOST_AUTO_TEST_CASE(a_refusal_gives_the_choices) {
    BOOST_TEST(
        name_or_refusal(spelt("oware", "abapa", "cycles=own")) ==
        "'cycles' is not a setting of oware, which has grand_slam, cycle, repetitions; did you mean cycle?");
    BOOST_TEST(name_or_refusal(spelt("merrills", "six", "from_mills")) ==
               "from_mills must be last, always or never, not ''");
    BOOST_TEST(name_or_refusal(spelt("merrills", "six", "quiet_limit=9")) ==
               "quiet_limit must be from 10 to 1000, not 9");
    BOOST_TEST(name_or_refusal(spelt("dominoes", "draw", "tiles=8", 4)) ==
               "tiles must be from 1 to 7 with 4 seats, not 8");
    BOOST_TEST(name_or_refusal(spelt("dominoes", "partnership", "", 3)) ==
               "partnership is for 4 players in teams, not 3");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
