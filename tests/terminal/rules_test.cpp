#include <set>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/rule_set.hpp"
#include "tests/terminal/scripted_console.hpp"

// Variants and house rules in the flags, the menu and the help.
namespace parlour::test {
namespace {

/// A session's words, however they were wrapped.
std::string words_of(const Session& session) {
    return join(split_words(session.output));
}

BOOST_FIXTURE_TEST_SUITE(rule_choices, Client)

BOOST_AUTO_TEST_CASE(every_spelling_of_a_rule_gives_the_same_game) {
    const auto settings = [this](const std::string& arguments) {
        std::string words = words_of(piped(arguments + " --hotseat --quiet", "rules\n"));
        BOOST_REQUIRE_MESSAGE(has(words, "Settings: "), arguments);
        return words;
    };
    const std::vector<std::vector<std::string>> alike{
        {"merrills --no-flying", "merrills --noflying", "merrills --variant no_flying",
         "merrills --rule flying=no"},
        {"merrills", "merrills --flying", "merrills --variant no_flying --rule Flying=YES"},
        {"merrills --variant six --rule flying=yes,double_mill=2",
         "merrills --rule double_mill=2 --flying --variant SIX",
         "merrills --variant six --rule flying=yes --rule double_mill=2"},
        {"oware --repetitions 2", "oware --rule repetitions=2"},
        {"oware --variant awari", "oware --rule grand_slam=illegal"},
        {"dominoes --seed 1 --target 6 --reserve 3", "dominoes --seed 1 --rule target=6,reserve=3"},
        {"dominoes --seed 1 --variant partnership",
         "dominoes --seed 1 --variant partnership --players 4 --teams"}};
    std::set<std::string> games;
    for (const std::vector<std::string>& spellings : alike) {
        for (const std::string& spelling : spellings) {
            BOOST_TEST(settings(spelling) == settings(spellings.front()), spelling);
        }
        games.insert(settings(spellings.front()));
    }
    BOOST_TEST(games.size() == alike.size());
}

BOOST_AUTO_TEST_CASE(a_bad_or_impossible_setting_is_refused_with_the_choices) {
    for (const auto& [arguments, reason] : std::vector<std::pair<std::string, std::string>>{
             {"merrills --variant eleven", "standard, no_flying, lasker, twelve, morabaraba, six"},
             {"merrills --rule flyng=no", "did you mean flying?"},
             {"merrills --rule from_mills=often", "last, always or never"},
             {"merrills --rule flying", "yes or no"},
             {"merrills --rule ''", "give KEY=VALUE"},
             {"merrills --no-flying --rule flying=yes", "flying is given twice, as no and as yes"},
             {"merrills --resume --rule flying=no", "--rule is for a new game"},
             {"merrills --resume --flying", "--flying is for a new game"},
             {"merrills --target 100", "belongs to `parlour dominoes`"},
             {"--variant six", "belongs to `parlour merrills`"},
             {"oware --rule tiles=7", "grand_slam, cycle, repetitions"},
             {"dominoes --target 100,tiles=3", "target must be from 1 to 10000"},
             {"dominoes --players 4 --rule tiles=8", "from 1 to 7 with 4 seats"},
             {"dominoes --reserve 11", "from 0 to 10"},
             {"dominoes --players 3 --rule reset=yes", "needs two sides"},
             {"dominoes --variant partnership --players 2", "for 4 players in teams, not 2"},
             {"dominoes --variant jamaican --seats One,bot", "for 4 players in teams, not 2"},
             {"dominoes --variant partnership --players 3", "for 4 players in teams, not 3"}}) {
        const Session session = piped(arguments);
        BOOST_TEST((session.status == 2 && session.output.empty() && has(session.errors, reason)),
                   arguments << ": " << session.errors);
    }
}

BOOST_AUTO_TEST_CASE(help_and_the_menu_offer_all_that_is_declared) {
    for (const GameType& game : game_types()) {
        const std::string name(game.name);
        const Session help = piped(name + " --help");
        const Session typed = piped("", name + "\n" + std::string(game.has_deals ? 8 : 7, '\n') + "?\n");
        const std::string entry = std::to_string(&game - game_types().data() + 1);
        const Session page = keyed("", {entry + "\r", up + "\r"});
        for (const VariantType& variant : game.declaration.variants) {
            BOOST_TEST((help.says(variant.name) && piped("--help").says(variant.name)), variant.name);
            BOOST_TEST(typed.says(variant.label), variant.label);
        }
        for (const SettingType& setting : game.declaration.settings) {
            const std::string line = fmt::format("{} {} ({})", setting.key, setting.help, setting.choices());
            BOOST_TEST((has(words_of(help), line) && has(words_of(typed), line)), line);
            BOOST_TEST(has(page.screens.back(), setting.label), page.screens.back());
        }
        BOOST_TEST((has(page.screens.back(), "q quit") && page.spills == 0));
    }
}

BOOST_AUTO_TEST_CASE(the_menu_keeps_house_rules_and_starts_the_game_with_them) {
    const auto screens =
        keyed("--ascii",
              {"3\r", "6" + right + right + right, up + up + up + up + up + up + "\r", "2" + right + left,
               "8" + right + right, "9\r", "250\r", "\r", "25\r", escape, "\r", "1\r", "1\r"})
            .screens;
    BOOST_TEST(has(screens[2], "Players      < 4, in teams >"), screens[2]);
    BOOST_TEST(has(screens[4], "< 6 >  usually 7"), screens[4]);
    BOOST_TEST(has(screens[7], "capicua must be from 0 to 100, not 250."), screens[7]);
    BOOST_TEST(has(screens[10], "parlour dominoes --variant=partnership --rule=tiles=6,award=all,capicua=25"),
               screens[10]);
    BOOST_TEST(has(screens[11], "< 25 >  usually 0"), screens[11]);
    BOOST_TEST(has(screens.back(), "Partnership to 100, 1+3 v 2+4, house rules"), screens.back());
}

BOOST_AUTO_TEST_CASE(the_menu_says_why_settings_cannot_be_played_and_can_reset_them) {
    const auto screens = keyed("", {"3\r", "4" + right, "10\r", "11" + right, escape, "\r", "r"}).screens;
    BOOST_TEST((has(screens[4], "needs two sides") && has(screens[5], "needs two sides")), screens[5]);
    BOOST_TEST(!has(screens.back(), "needs two sides"));
    const Session typed = piped("", "merrills\n\n\n\n5\n\n\n\nflying=maybe\nflying=no\n");
    BOOST_TEST((typed.says("flying must be yes or no") && typed.says("Morabaraba, house rules")),
               typed.output);
}

BOOST_AUTO_TEST_CASE(the_help_key_shows_the_rules_in_force) {
    const std::string screen =
        keyed("merrills --variant morabaraba --rule double_mill=2 --hotseat", {"?"}).screens.at(1);
    for (const char* const words :
         {"Morabaraba, with double_mill=2", "twelve men", "take two men", "a full board is a draw"}) {
        BOOST_TEST(has(join(split_words(screen)), words), words << screen);
    }
}

BOOST_AUTO_TEST_CASE(a_saved_game_is_listed_and_resumed_with_its_rules) {
    piped("merrills --variant six --rule from_mills=never --hotseat", "c5\n");
    BOOST_TEST(piped("games").says("Six Men's Morris  White, Black  unfinished, ply 1, house rules"));
    BOOST_TEST(piped("--resume", "rules\n").says("Six Men's Morris, with from_mills=never"));
}

BOOST_AUTO_TEST_CASE(oware_tells_of_a_grand_slam_that_captures_and_of_seeds_that_nobody_gets) {
    const std::string slam = words_of(
        piped("oware --hotseat --rule grand_slam=captures --position 5-0-0-0-0-2-1-2-0-0-0-0-18-20-S",
              "help\nF\n"));
    for (const char* const words :
         {"every enemy seed does so, and ends the game", "captured 5 from a and b",
          "That took all North's seeds, a grand slam.", "South wins, 28 seeds to 20."}) {
        BOOST_TEST(has(slam, words), words);
    }
    const std::string cycle = words_of(piped(
        "oware --hotseat --rule cycle=nobody --repetitions 2 --position 1-0-0-0-0-0-1-0-0-0-0-0-23-23-S",
        "help\n" + join(std::vector<std::string>(12, "1\n"), "")));
    BOOST_TEST(has(cycle, "the game stops and nobody gets the seeds on the board"));
    BOOST_TEST(has(cycle, "stops as a cycle, and nobody gets the seeds on the board"));
    BOOST_TEST(has(cycle, "A draw, 23 seeds each."));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
