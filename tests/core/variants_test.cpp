#include <set>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "clients/core/coach/review.hpp"
#include "clients/core/seat_state.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/core/words/rule_words.hpp"
#include "tests/core/sessions.hpp"

// Variants and house rules, with no screen.
namespace parlour::test {
namespace {

Setup setup_of(std::string_view game, std::string_view variant, std::string_view settings = "") {
    return {.rules = must(with_settings(*must(find_game(game)), {.variant = std::string(variant)}, settings)),
            .seed = "variants"};
}

std::string ending_of(const core::GameSession& session) {
    return join(seat_state(session.type(), session.now(), session.seats(), std::nullopt).ending);
}

BOOST_FIXTURE_TEST_SUITE(core_variants, Sessions)

BOOST_AUTO_TEST_CASE(a_bot_plays_each_variant_and_it_is_resumed_with_its_rules) {
    for (const GameType& type : game_types()) {
        for (const VariantType& variant : type.declaration.variants) {
            // Every game's second setting takes words, and another of them makes a house rule.
            const Rules usual{.variant = std::string(variant.name)};
            const SettingType& setting = type.declaration.settings[1];
            const bool is_first = must(RuleSet::of(type, usual)).word(setting.key) == setting.values[0];
            const std::string rule = fmt::format("{}={}", setting.key, setting.values[is_first ? 1 : 0]);
            core::GameSession session =
                start(type.name, variant.needs_teams ? "bot:1,bot:1,bot:1,bot:1" : "bot:1,bot:1", "",
                      setup_of(type.name, variant.name, rule));
            for (int ply = 0; ply < 4; ++ply) {
                settle(session);
            }
            const core::GameSession resumed = resume();
            BOOST_TEST(
                (resumed.game().setup() == session.game().setup() && resumed.game().moves().size() == 4),
                variant.name);
            BOOST_TEST(core::subtitle_of(core::rules_of(type, resumed.game())).ends_with("house rules"),
                       variant.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(an_engine_is_told_the_house_rules_even_if_there_are_none) {
    use_mock_engine("echo bestmove A", "Variant Rules Repetitions");
    const auto told = [this](std::string_view settings) {
        std::filesystem::remove(folder().path() / "mock.log");
        core::GameSession session = start("oware", "bot,Two", "", setup_of("oware", "awari", settings));
        settle(session);
        return mock_log();
    };
    BOOST_TEST(mentions(told("repetitions=2"), "Rules value <empty>\nsetoption name Repetitions value 2\n"));
    BOOST_TEST(
        mentions(told("cycle=nobody"), "Variant value awari\nsetoption name Rules value cycle=nobody\n"));
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_be_told_the_rules_gives_no_move_hint_or_review) {
    use_mock_engine("echo bestmove d2", "Variant");
    core::GameSession plain = start("merrills", "bot,Two", "", setup_of("merrills", "lasker"));
    settle(plain);
    BOOST_TEST(join(plain.game().moves()) == "d2");

    const std::string lack = "has no option Rules to set to double_mill=2";
    core::GameSession session =
        start("merrills", "One,bot", "", setup_of("merrills", "lasker", "double_mill=2"));
    must(session.ask_hint(Seat::p1));
    settle(session);
    BOOST_TEST(mentions(notices(session), lack));
    play(session, "d6");
    BOOST_CHECK_EXCEPTION(settle(session), std::exception,
                          [&](const std::exception& thrown) { return mentions(thrown.what(), lack); });

    core::Review review(session.type(), session.game(), {}, services().engine);
    Result<void> updated;
    while (updated && !review.is_done()) {
        updated = review.update();
    }
    BOOST_TEST(code_of(updated) == "engine_unsuited");
}

BOOST_AUTO_TEST_CASE(each_value_of_each_setting_changes_the_rules_that_are_explained) {
    for (const GameType& type : game_types()) {
        for (const SettingType& setting : type.declaration.settings) {
            std::vector<std::string> values(setting.values.begin(), setting.values.end());
            if (values.empty()) {
                values = {std::to_string(setting.least), std::to_string(setting.least + 5)};
            }
            std::set<std::string> texts;
            for (const std::string& value : values) {
                const Rules rules = must(with_settings(type, {}, fmt::format("{}={}", setting.key, value)));
                texts.insert(join(core::traits_of(type).explain(must(RuleSet::of(type, rules)))));
            }
            BOOST_TEST(texts.size() == values.size(), setting.key);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_new_endings_of_the_mill_games_are_told) {
    const auto ending = [this](std::string_view variant, const std::string& position, std::string_view move) {
        Setup setup = setup_of("merrills", variant);
        setup.position = position;
        core::GameSession session = start("merrills", "One,Two", "", setup);
        play(session, move);
        return ending_of(session);
    };
    const std::string nearly_full = "BWWWBBWBBWBWWWBBBWBBWWW. b 0 1 0 23";
    BOOST_TEST(ending("morabaraba", nearly_full, "g1") == "A draw: the board is full.");
    BOOST_TEST(ending("twelve", nearly_full, "g1") == "Two wins: One cannot move, as the board is full.");
    BOOST_TEST(ending("morabaraba", "WW.B.B........W...B....B w 0 0 9 60", "a7-d1") ==
               "A draw: 10 plies have passed without a mill, and a side has only three men.");
}

BOOST_AUTO_TEST_CASE(each_way_of_scoring_at_dominoes_is_told) {
    const auto told = [this](std::string_view variant, std::string_view seats, std::string_view settings) {
        Setup setup = setup_of("dominoes", variant, settings);
        const core::GameSession seated = start("dominoes", seats, "", setup);
        const RuleSet rules = core::rules_of(seated.type(), seated.game());
        std::string text;
        std::unique_ptr<Referee> game = seated.game().clone();
        Random random(1);
        for (int ply = 0; ply < 1500; ++ply) {
            if (game->outcome()) {
                game = seated.game().clone();
            }
            const std::string move = random.pick(game->legal_moves());
            text += core::describe_move(*game, move) + ' ';
            must(game->play(move));
            const Effects done = game->last_effects(std::nullopt);
            text += core::narrate(done, seated.seats()) + ' ';
            if (const auto* const ended = find_effect<effects::HandEnded>(done)) {
                text += core::narrate_award(*ended, seated.seats(), rules) + ' ';
            }
        }
        return text;
    };
    const auto check = [](const std::string& text, std::initializer_list<std::string_view> phrases) {
        for (const std::string_view phrase : phrases) {
            BOOST_TEST(mentions(text, phrase), phrase);
        }
    };
    check(told("jamaican", "A,B,C,D", ""),
          {"a forced lead", "led 6-6 (the highest double).", "and scored 1 point.", "so both go back to 0.",
           "held the fewest pips."});
    check(told("fives_and_threes", "A,B", ""),
          {"scored 3 for a count of 9", "is too many", "would pass the target, so none are scored.",
           "The hand was blocked, so nobody won it."});
    check(told("partnership", "A,B,C,D", "capicua=25,target=1000"), {"and 25 for a capicua"});
    check(told("block", "A,B", "tiles=1,lead=double"), {"(the heaviest tile)"});
}

BOOST_AUTO_TEST_CASE(an_award_is_told_as_the_sum_that_the_rules_make) {
    const core::GameSession session = start("dominoes", "A,B,C,D", "", setup_of("dominoes", "partnership"));
    const auto told = [&](const std::string& award, int pips, int points) {
        const effects::HandEnded ended{
            .reason = "out",
            .winner = Seat::p1,
            .pips = pips,
            .seats = {{.points = points}, {.pips = 12}, {.pips = 4, .points = points}, {.pips = 7}},
            .award = award};
        return core::narrate_award(ended, session.seats(), core::rules_of(session.type(), session.game()));
    };
    const std::string won = "A and C won the hand, and scored ";
    BOOST_TEST(told("others", 19, 19) == won + "19 for 12 + 7 = 19 pips.");
    BOOST_TEST(told("rounded", 19, 20) == won + "20 for 12 + 7 = 19 pips, rounded.");
    BOOST_TEST(told("difference", 15, 15) == won + "15 for 12 + 7 - 4 = 15 pips.");
    BOOST_TEST(told("all", 23, 23) == won + "23 for 12 + 4 + 7 = 23 pips.");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
