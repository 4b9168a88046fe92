#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "tests/games/dominoes/fixtures.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::dominoes {
namespace {

using test::code_of;
using test::must;

/// As the vectors write it.
std::string next_leader_of(const Hand& hand) {
    if (std::ranges::max(hand.now().scores) >= hand.now().settings.target) {
        return "-";
    }
    const Opener opener = hand.next_opener();
    if (const Seat* const seat = std::get_if<Seat>(&opener)) {
        return std::to_string(number_of(*seat));
    }
    return opener == Opener(FirstLead::lot) ? "lot" : "double";
}

/// Every setting at random. A reset makes a game's length grow exponentially with its target, so that is low.
Rules rules_by_chance(Random& random) {
    const int players = 2 + static_cast<int>(random.below(3));
    const std::size_t tiles = 1 + random.below(tile_count / players);
    const bool has_reset = random.below(3) == 0;
    std::string text = fmt::format("tiles={},reserve={},capicua={},target={}", tiles,
                                   random.below(tile_count - players * tiles + 1),
                                   random.below(2) * random.below(11), 1 + random.below(has_reset ? 5 : 40));
    for (const SettingType& setting : game_type().declaration.settings) {
        if (!setting.values.empty() && setting.key != "reset") {
            text += fmt::format(",{}={}", setting.key, random.pick(setting.values));
        }
    }
    text += has_reset ? ",reset=yes" : ",reset=no";
    return rules_with("all_fives", text, players, players == 4 && random.below(2) == 0);
}

/// The first end of a hand that is as wanted, in seeded games where the first legal play is always made.
template <typename Filter>
effects::HandEnded find_ending(const Rules& rules, Filter is_wanted) {
    for (int seed = 0;; ++seed) {
        Game game = must(Game::start({.rules = rules, .seed = std::to_string(seed)}));
        while (!game.outcome()) {
            must(game.play(game.legal_moves().front()));
            const Effects done = game.last_effects(std::nullopt);
            if (const auto* const ended = find_effect<effects::HandEnded>(done);
                ended != nullptr && is_wanted(*ended)) {
                return *ended;
            }
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(variants)

BOOST_DATA_TEST_CASE(each_hand_replays_to_its_next_leader, test::read_vectors("variant-hands.tsv"), row) {
    const Settings settings =
        must(Settings::of(rules_with(row["variant"], row["rules"] == "-" ? "" : row["rules"],
                                     std::stoi(row["players"]), row["teams"] == "yes")));
    const auto leader =
        row["leader"] == "double" ? std::nullopt : std::optional(seat_at(std::stoi(row["leader"]) - 1));
    Hand hand = must(Hand::deal(settings, deck_from(row["deck"]), leader, scores_from(row["scores_before"])));
    const View given = must(view_from(row["a_view"]));
    bool has_met_the_view = false;
    for (const std::string_view event : split_words(row["events"])) {
        if (const auto play = parse_play(event)) {
            has_met_the_view |= to_text(hand.view(given.seat())) == to_text(given);
            must(hand.play(*play));
        }
    }
    const Summary summary = hand.summary().value();
    BOOST_TEST(fmt::format("{} | {} | {} | {}", join(to_texts(hand.events())), name_of(summary.ending),
                           join(settings.in_play(summary.scores), ","), next_leader_of(hand)) ==
               fmt::format("{} | {} | {} | {}", row["events"], row["ending"], row["scores_after"],
                           row["next_leader"]));
    BOOST_TEST(has_met_the_view);
    BOOST_TEST(join(to_texts(given.plays())) == row["its_legal_moves"]);
    // The vectors spell house rules as they were given, and the referee in their canonical form.
    if (row["rules"] == "-") {
        BOOST_TEST("position " + to_text(given) == row["a_view"]);
    }
}

BOOST_AUTO_TEST_CASE(any_settings_that_are_accepted_play_to_an_end) {
    constexpr std::size_t patience = 5000;
    Random random(15);
    int accepted = 0;
    for (int number = 0; number < test::sample_size(1500); ++number) {
        const Rules rules = rules_by_chance(random);
        auto game = Game::start({.rules = rules, .seed = std::to_string(number)});
        if (!game) {
            BOOST_TEST_REQUIRE(code_of(game) == "bad_value");
            continue;
        }
        ++accepted;
        const std::string view = game->view(Seat::p1);
        BOOST_TEST_REQUIRE((must(view_from(view)).settings() == game->settings()), view);
        while (!game->outcome() && game->hands().size() < patience) {
            must(game->play(random.pick(game->legal_moves())));
        }
        BOOST_TEST(game->outcome().has_value(), name_of(rules));
        BOOST_TEST(
            (!game->settings().is_exact || std::ranges::max(game->scores()) <= game->settings().target));
    }
    BOOST_TEST(accepted > test::sample_size(800));
}

BOOST_AUTO_TEST_CASE(settings_under_which_a_game_could_not_end_are_refused) {
    const std::vector<std::pair<Rules, std::string_view>> cases{
        {rules_with("all_fives", "tiles=10", 3), "tiles must be from 1 to 9"},
        {rules_with("all_fives", "exact=yes,target=251"), "a target that five divides"},
        {rules_with("all_fives", "exact=yes,capicua=7"), "a capicua that five divides"},
        {rules_with("all_fives", "exact=yes", 3), "needs blocked=nobody"},
        {rules_with("block", "exact=yes", 4), "needing 1 or 2 points"},
        {rules_with("partnership", "exact=yes,award=all"), "needing 1 or 2 points"},
        {rules_with("block", "reset=yes", 3), "two sides"},
        {rules_with("jamaican", "tiles=1,lead=next"), "twice running"}};
    for (const auto& [rules, cause] : cases) {
        const auto settings = Settings::of(rules);
        BOOST_TEST((!settings && settings.error().message.find(cause) != std::string::npos), cause);
    }
    for (const Rules& rules : {rules_with("all_fives", "exact=yes,capicua=25"),
                               rules_with("all_fives", "exact=yes,blocked=nobody", 3),
                               rules_with("partnership", "exact=yes"), rules_with("jamaican", "tiles=1")}) {
        BOOST_TEST(code_of(Settings::of(rules)) == "ok");
    }
}

BOOST_AUTO_TEST_CASE(the_enumerators_follow_the_declaration) {
    BOOST_TEST((must(Settings::of({})) == Settings{}));
    BOOST_TEST((must(Settings::of({.variant = "jamaican"})).variant == Variant::jamaican));
    BOOST_TEST(game_type().variants.back() == "fives_and_threes");
    BOOST_TEST(game_type().variants.size() == static_cast<std::size_t>(Variant::fives_and_threes) + 1);
}

BOOST_AUTO_TEST_CASE(a_forced_lead_is_the_only_legal_move) {
    Game game = must(Game::start({.rules = {.variant = "partnership"}, .seed = "forced"}));
    BOOST_TEST(join(game.legal_moves()) == "6-6@L");
    const Tile other = heaviest_of(game.seat_view(game.turn()).hand() & ~doubles);
    BOOST_TEST(code_of(game.play(Play{other, Arm::left})) == "must_lead");
    const Effects done = must(game.foresee("6-6@L"));
    BOOST_TEST(find_effect<effects::TilePlayed>(done)->is_forced);
    BOOST_TEST(to_text(opening_tile(tiles_from("6-3 5-4 6-2"))) == "6-3");
    BOOST_TEST(to_text(opening_tile(tiles_from("6-5 0-0"))) == "0-0");
}

BOOST_AUTO_TEST_CASE(a_view_must_agree_with_its_forced_lead) {
    const auto code = [](std::string_view keys) {
        return code_of(
            view_from(fmt::format("view players 4 seat 1 rules first=double,tiles=2 forced {}", keys)));
    };
    BOOST_TEST(code("leader 2 hand 1-0,3-3 moves 4-4@L") == "ok");
    BOOST_TEST(code("leader 2 hand 1-0,3-3 moves 2-2@L") == "impossible_view");
    BOOST_TEST(code("leader 1 hand 1-0,3-3 moves 1-0@L") == "impossible_view");
    BOOST_TEST(code("leader 2 hand 1-0,6-6") == "impossible_view");
    BOOST_TEST(code("leader 1 hand 1-0,2-0") == "impossible_view");
}

BOOST_AUTO_TEST_CASE(a_hands_end_tells_of_a_capicua_a_reset_and_points_not_scored) {
    const auto bonus = find_ending(rules_with("partnership", "capicua=25"),
                                   [](const effects::HandEnded& ended) { return ended.bonus > 0; });
    BOOST_TEST(bonus.award == "others");
    BOOST_TEST(bonus.seats[index_of(bonus.winner.value())].points == bonus.pips + 25);

    const auto reset = find_ending(rules_with("jamaican", ""),
                                   [](const effects::HandEnded& ended) { return ended.is_reset; });
    BOOST_TEST(reset.seats[0].score + reset.seats[1].score +
                   reset.seats[index_of(reset.winner.value())].points ==
               0);

    const auto bust =
        find_ending(rules_with("block", "exact=yes,target=10"),
                    [](const effects::HandEnded& ended) { return ended.seats[0].unscored > 0; });
    BOOST_TEST(bust.seats[0].points == 0);
    BOOST_TEST(bust.seats[0].score + bust.seats[0].unscored > 10);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
