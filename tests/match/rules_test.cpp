#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/support/results.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/engines/sanmill_rules.hpp"

namespace parlour::match {
namespace {

Result<Job> job_under(const std::string& flags) {
    return plan_match(test::must(protocol::split_command_line(flags + " -engine depth=1 -engine depth=1")));
}

/// The rules as reports name them, or why they are refused.
std::string title_under(const std::string& flags) {
    const auto job = job_under(flags);
    return job ? job->plan.tournament.title() : job.error().message;
}

/// The options that differ from those of the standard game.
std::string sanmill_changes(const std::string& flags) {
    const auto options_under = [](const std::string& rules) {
        return test::must(
            sanmill_rule_options(test::must(test::must(job_under(rules)).plan.tournament.rule_set())));
    };
    const auto usual = options_under("");
    std::vector<std::string> changes;
    for (const auto& [name, value] : options_under(flags)) {
        if (std::ranges::find(usual, name, &EngineOption::name)->value != value) {
            changes.push_back(fmt::format("{}={}", name, value));
        }
    }
    return join(changes);
}

using FlagsAndText = std::initializer_list<std::pair<std::string, std::string>>;

}  // namespace

BOOST_AUTO_TEST_SUITE(rules_of_a_match)

BOOST_AUTO_TEST_CASE(rules_have_one_name_however_they_are_given) {
    for (const auto& [flags, title] : FlagsAndText{
             {"-rule flying=no", "merrills, no_flying"},
             {"-no-flying -each option.Variant=standard option.Rules=flying=no", "merrills, no_flying"},
             {"-variant twelve -rule quiet_limit=50 --rule=double_mill=2,flying=no",
              "merrills, twelve with flying=no,double_mill=2,quiet_limit=50"},
             {"-game oware -rule grand_slam=illegal,repetitions=2", "oware, awari, repetitions 2"},
             {"-game dominoes -variant partnership -target 50",
              "dominoes, partnership, 4 seats in teams, to 50, reserve 0"}}) {
        BOOST_TEST(title_under(flags) == title);
    }
}

BOOST_AUTO_TEST_CASE(rules_that_cannot_be_played_are_refused_with_the_cause) {
    for (const auto& [flags, cause] : FlagsAndText{
             {"-rule from_mills=often", "last, always or never"},
             {"-rule tiles=7", "'tiles' is not a setting of merrills"},
             {"-game oware -no-flying", "oware has no flying to set"},
             {"-game dominoes -target 50 -rule target=60", "target is given twice, as 50 and as 60"},
             {"-game dominoes -variant jamaican -players 2", "jamaican is for 4 players in teams, not 2"},
             {"-game dominoes -players 3 -rule tiles=10", "tiles must be from 1 to 9 with 3 seats"},
             {"-each option.Rules=double_mill=2", "set them with -rule"},
             {"-rule double_mill=2 -each option.Rules=", "set them with -rule"},
             {"-game oware -rule cycle=nobody -each proto=aalina", "not abapa cycle=nobody"},
             {"-variant six -each proto=sanmill", "cannot play the variant six"},
             {"-rule from_mills=never -each proto=sanmill", "cannot play from_mills=never"},
             {"-rule quiet_limit=201 -each proto=sanmill", "quiet_limit above 200"},
             {"-rule three_limit=4 -each proto=sanmill", "three_limit below 5"},
             {"-variant twelve -rule double_mill=2 -each proto=sanmill", "three men for three mills"},
             {"-variant lasker -rule three_limit=10 -each proto=sanmill",
              "does not count the men in hand"}}) {
        BOOST_TEST(title_under(flags).find(cause) != std::string::npos, flags << ": " << title_under(flags));
    }
}

BOOST_AUTO_TEST_CASE(the_help_has_every_variant_and_setting) {
    const std::string help = usage();
    for (const GameType& game : game_types()) {
        BOOST_TEST(help.find("-variant " + join(game.variants, "|") + '\n') != std::string::npos);
        for (const SettingType& setting : game.declaration.settings) {
            BOOST_TEST(help.find(fmt::format("-rule {}=", setting.key)) != std::string::npos);
        }
    }
}

BOOST_AUTO_TEST_CASE(sanmill_is_set_to_the_rules) {
    for (const auto& [flags, changes] : FlagsAndText{
             {"-variant lasker", "PiecesCount=10 MayMoveInPlacingPhase=true"},
             {"-variant twelve", "PiecesCount=12 HasDiagonalLines=true"},
             {"-variant morabaraba",
              "PiecesCount=12 HasDiagonalLines=true BoardFullAction=4 RestrictRepeatedMillsFormation=true "
              "EndgameNMoveRule=10"},
             {"-rule flying=no,double_mill=2,from_mills=always",
              "MayFly=false MayRemoveMultiple=true MayRemoveFromMillsAlways=true"},
             {"-rule quiet_limit=150", "NMoveRule=150 EndgameNMoveRule=150"}}) {
        BOOST_TEST(sanmill_changes(flags) == changes);
    }
}

BOOST_AUTO_TEST_CASE(sanmill_is_told_two_captures_in_an_order_that_it_can_play) {
    const auto actions_after = [](const char* position, std::string_view move) {
        const auto game =
            test::must(test::must(find_game("merrills"))
                           ->start({.rules = {.settings = {{"double_mill", "2"}}}, .position = position}));
        test::must(game->play(move));
        return join(sanmill_actions(*game));
    };
    BOOST_TEST(actions_after("BBB.............W.W.W.WB w 5 5 0 8", "d2xa7xg1") == "d2 xg1 xa7");
    BOOST_TEST(actions_after("BB.B............W.W.W.WB w 5 5 0 8", "d2xg1xa7") == "d2 xa7 xg1");
    // g7 stands in two mills, so that taking a7 would free only d7.
    BOOST_TEST(actions_after("BBB...........B.W.W.W.WB w 4 4 0 10", "d2xg7xa7") == "d2 xg7 xa7");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::match
