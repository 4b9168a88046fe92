#include "players/dominoes/player.hpp"

#include <set>

#include <boost/test/unit_test.hpp>

#include "games/dominoes/notation.hpp"
#include "players/dominoes/deals.hpp"
#include "players/dominoes/policy.hpp"
#include "players/dominoes/winning_chance.hpp"
#include "tests/games/dominoes/fixtures.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::dominoes {
namespace {

using players::SearchOptions;
using test::must;

constexpr std::string_view open_view =
    "view players 2 seat 1 leader 2 scores 40,35 target 250 hand 1-0,3-0,5-0,3-1,3-2,3-3,5-3,6-3,6-6 "
    "moves 4-4@L D:6-2 D:4-3 4-3@R D D 4-0@L";

struct Answer {
    std::vector<players::ScoredLine> scored_lines;
    search::Nodes nodes;

    const std::string& move() const { return scored_lines.front().pv.front(); }
    std::string text() const {
        return fmt::format("{} {} {}", nodes, scored_lines.front().score, join(scored_lines.front().pv));
    }
};

Answer ask(std::string_view view, const SearchOptions& options, const search::Limits& limits = {}) {
    const auto [keys, moves] = halves_of(view);
    const auto player = must(player_type().seat({"all_fives"}, fmt::format("view {}", keys), moves));
    search::Control control(limits);
    auto scored_lines =
        player->think({.options = options, .moves = must(player->choices()), .control = control});
    return {std::move(scored_lines), control.nodes()};
}

/// The percentage of games that the first wins, with each deal played from both sides.
int wins_of(const SearchOptions& first, const SearchOptions& second, int games,
            const search::Limits& limits = {}, const Rules& rules = {}) {
    int wins = 0;
    for (int number = 0; number < games; ++number) {
        Game game = must(Game::start({.rules = rules, .seed = std::to_string(number / 2)}));
        const auto is_first = [number](Seat seat) { return (number_of(seat) - 1) % 2 == number % 2; };
        while (!game.outcome()) {
            const std::vector<std::string> moves = game.legal_moves();
            const SearchOptions& options = is_first(game.turn()) ? first : second;
            must(game.play(moves.size() == 1 ? moves.front()
                                             : ask(game.view(game.turn()), options, limits).move()));
        }
        wins += is_first(game.outcome()->winner.value()) ? 1 : 0;
    }
    return 100 * wins / games;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(player)

BOOST_AUTO_TEST_CASE(level_5_beats_level_1, *test::Lengthy()) {
    const int percent = wins_of({.level = 5}, {.level = 1}, 400);
    BOOST_TEST_MESSAGE("level 5 won " << percent << "%");
    BOOST_TEST(percent >= 85);
}

BOOST_AUTO_TEST_CASE(full_strength_beats_level_1, *test::Lengthy()) {
    const int percent = wins_of({}, {.level = 1}, 100, {.nodes = 20'000});
    BOOST_TEST_MESSAGE("full strength won " << percent << "%");
    BOOST_TEST(percent >= 85);
}

BOOST_AUTO_TEST_CASE(the_levels_rise_in_every_kind_of_game, *test::Lengthy()) {
    for (const Rules& rules : {Rules{.variant = "block", .players = 4, .teams = true},
                               Rules{.variant = "partnership"}, Rules{.variant = "fives_and_threes"}}) {
        BOOST_TEST(wins_of({.level = 1}, {.skill = 0}, 400, {}, rules) > 55, *rules.variant);
        BOOST_TEST(wins_of({.level = 4}, {.level = 1}, 200, {}, rules) > 55, *rules.variant);
    }
}

BOOST_AUTO_TEST_CASE(every_strength_plays_to_the_count_and_to_an_exact_finish) {
    // The leads 6-6, 6-3, 5-5 and 2-1 score 4, 3, 2 and 1.
    const auto view_at = [](int score) {
        return fmt::format(
            "view players 2 seat 1 leader 1 variant fives_and_threes scores {},60 "
            "hand 1-0,2-0,2-1,4-4,5-5,6-3,6-6",
            score);
    };
    BOOST_TEST(ask(view_at(0), {.level = 1}).move() == "6-6@L");
    for (int level = 0; level <= players::top_level; ++level) {
        BOOST_TEST(ask(view_at(59), {.level = level}, {.nodes = 20'000}).move() == "5-5@L");
        BOOST_TEST(ask(view_at(60), {.level = level}, {.nodes = 20'000}).move() == "2-1@L");
    }
}

BOOST_AUTO_TEST_CASE(a_lead_that_one_lost_hand_resets_is_worth_less) {
    Scores scores{};
    scores[Seat::p1] = scores[Seat::p3] = 3;
    Settings settings = must(Settings::of({.variant = "jamaican"}));
    const int with_reset = winning_chances(scores, settings, usual_pace(settings))[0];
    settings.has_reset = false;
    BOOST_TEST(with_reset > search::whole_game / 2);
    BOOST_TEST(with_reset < winning_chances(scores, settings, usual_pace(settings))[0]);
}

BOOST_AUTO_TEST_CASE(each_fitted_policy_is_chosen_for_its_own_rules) {
    for (const FittedPolicy& fitted : fitted_policies()) {
        BOOST_TEST(&Policy::of(fitted.settings()) == &fitted.policy,
                   fitted.variant << ' ' << fitted.house_rules << ' ' << fitted.seats);
    }
}

BOOST_AUTO_TEST_CASE(skill_rises_from_random_moves_to_level_5) {
    std::set<std::string> random_moves;
    for (int seed = 0; seed < 100; ++seed) {
        const std::string text = std::to_string(seed);
        random_moves.insert(ask(open_view, {.skill = 0, .seed = text}).move());
        const int level = 1 + seed % players::top_level;
        BOOST_TEST(ask(open_view, {.skill = 200 * level, .seed = text}).text() ==
                   ask(open_view, {.level = level, .seed = text}).text());
    }
    BOOST_TEST(random_moves.size() == must(view_from(open_view)).plays().size());
    BOOST_TEST(wins_of({.skill = 100}, {.skill = 0}, 200) > 70);
    BOOST_TEST(wins_of({.skill = 200}, {.skill = 100}, 200) > 70);
}

BOOST_AUTO_TEST_CASE(a_levels_move_is_the_same_everywhere) {
    std::vector<std::string> answers;
    for (int level = 1; level <= players::top_level; ++level) {
        const Answer answer = ask(open_view, {.level = level, .seed = "pinned"});
        answers.push_back(fmt::format("{} {}", answer.move(), answer.nodes));
        BOOST_TEST(ask(open_view, {.level = level, .seed = "pinned", .threads = 2}).text() == answer.text());
    }
    BOOST_TEST(join(answers, ", ") == "5-3@R 9, 3-3@R 27, 5-3@R 117, 5-3@R 801, 3-2@R 9222");
    BOOST_TEST(ask(open_view, {.level = 5, .seed = "a"}).text() !=
               ask(open_view, {.level = 5, .seed = "b"}).text());
}

BOOST_AUTO_TEST_CASE(a_play_that_wins_the_game_is_always_made) {
    constexpr std::string_view five_to_go =
        "view players 2 seat 1 leader 1 scores 245,245 hand 0-0,1-0,2-0,3-2,3-3,6-3,4-4,6-5,6-6";
    for (int seed = 0; seed < 60; ++seed) {
        const SearchOptions options{
            .level = seed % 6, .seed = std::to_string(seed), .variety = seed < 30 ? 0 : 100};
        BOOST_TEST(ask(five_to_go, options, {.nodes = 20'000}).move() == "3-2@L");
    }

    int chances = 0;
    for (int number = 0; number < test::sample_size(200); ++number) {
        const Rules rules{.players = 2 + number % 3, .teams = number % 6 == 5, .target = 50};
        Game game = must(Game::start({.rules = rules, .seed = std::to_string(number)}));
        const auto wins = [&game](const std::string& move) {
            return game.seat_view(game.turn()).after(must(parse_play(move))).ending() == Ending::target;
        };
        for (Random random(number); !game.outcome(); must(game.play(random.pick(game.legal_moves())))) {
            if (std::ranges::any_of(game.legal_moves(), wins)) {
                const SearchOptions options{.level = ++chances % 6};
                BOOST_TEST(wins(
                    ask(game.view(game.turn()), options, {.nodes = options.level == 0 ? 1 : 20'000}).move()));
            }
        }
    }
    BOOST_TEST(chances > test::sample_size(40));
}

BOOST_AUTO_TEST_CASE(variety_reaches_the_levels_and_full_strength) {
    for (const int level : {players::full_strength, 2, 5}) {
        int changed = 0;
        for (int seed = 0; seed < 200 && changed == 0; ++seed) {
            const Game game =
                must(Game::start({.rules = {.variant = "block"}, .seed = std::to_string(seed)}));
            const auto move_at = [&](int variety) {
                return ask(game.view(game.turn()), {.level = level, .variety = variety}, {.nodes = 10'000})
                    .move();
            };
            changed += move_at(0) != move_at(100) ? 1 : 0;
        }
        BOOST_TEST(changed > 0);
    }
}

BOOST_AUTO_TEST_CASE(limits_only_shorten_a_level) {
    const Answer whole = ask(open_view, {.level = 5});
    BOOST_TEST(ask(open_view, {.level = 5}, {.depth = 99, .nodes = 1'000'000}).text() == whole.text());
    BOOST_TEST(ask(open_view, {.level = 5}, {.depth = 3}).scored_lines.front().depth == 3);
    BOOST_TEST(ask(open_view, {.level = 5}, {.nodes = 500}).nodes == 500);
    BOOST_TEST(ask(open_view, {.level = 5}, {.nodes = 1}).move() == "5-3@R");
}

BOOST_AUTO_TEST_CASE(weights_change_what_a_level_plays_for) {
    BOOST_TEST(ask(open_view, {.level = 1}).move() == "5-3@R");
    BOOST_TEST(ask(open_view, {.level = 1, .weights = "own=0,pips=10"}).move() == "6-3@R");
    BOOST_TEST(ask(open_view, {.level = 5, .weights = "own=0,others=-100"}).scored_lines.front().score <
               ask(open_view, {.level = 5}).scored_lines.front().score);
    BOOST_TEST(test::code_of(player_type().check_weights("man=100")) == "bad_value");
}

BOOST_AUTO_TEST_CASE(a_levels_score_is_the_lead_whatever_ranks_its_moves) {
    BOOST_TEST(ask(open_view, {.level = 1, .weights = "own=1000"}).scored_lines.front().score == 1000);
    BOOST_TEST(ask(open_view, {.level = 5, .weights = "own=1000,others=1000"}).text() ==
               ask(open_view, {.level = 5}).text());

    // Seat 2 cannot catch seat 4 in one play, so what it scores costs seat 1 no lead.
    const std::string_view four = "view players 4 seat 1 leader 1 scores 0,0,0,100 hand 1-0,4-1,3-2,5-5,6-6";
    const Answer answer = ask(four, {.level = 5, .multi_pv = 5}, {.depth = 2});
    BOOST_TEST_REQUIRE(answer.scored_lines.size() == 5U);
    for (const players::ScoredLine& scored : answer.scored_lines) {
        const View next = must(view_from(four)).after(must(parse_play(scored.pv.front())));
        BOOST_TEST(scored.score == 100 * (next.scores()[Seat::p1] - 100), scored.pv.front());
    }
}

BOOST_AUTO_TEST_CASE(every_instruction_set_makes_the_same_search) {
    BOOST_TEST(ask(open_view, {.instruction_set = InstructionSet::portable}, {.nodes = 200'000}).text() ==
               ask(open_view, {}, {.nodes = 200'000}).text());
}

BOOST_AUTO_TEST_CASE(a_node_limit_is_met_exactly) {
    for (const search::Nodes nodes : {1, 100, 20'000}) {
        BOOST_TEST(ask(open_view, {}, {.nodes = nodes}).nodes == nodes);
    }
}

BOOST_AUTO_TEST_CASE(it_plays_for_the_game_and_not_for_the_hand) {
    BOOST_TEST(ask(open_view, {}, {.nodes = 200'000}).move() != "5-3@R");
    std::string five_short(open_view);
    five_short.replace(five_short.find("40,35"), 5, "245,245");
    BOOST_TEST(ask(five_short, {}, {.nodes = 200'000}).move() == "5-3@R");
}

BOOST_AUTO_TEST_CASE(a_play_that_wins_the_game_is_never_put_off) {
    int chances = 0;
    each_turn({.target = 60}, 100, [&](const Game& game) {
        const View view = game.seat_view(game.turn());
        const auto wins = [&](Play play) { return view.after(play).ending() == Ending::target; };
        if (std::ranges::any_of(view.plays(), wins)) {
            BOOST_TEST(wins(must(parse_play(ask(to_text(view), {}, {.nodes = 5000}).move()))), to_text(view));
            ++chances;
        }
    });
    BOOST_TEST(chances > 100);
}

BOOST_AUTO_TEST_CASE(a_hand_that_is_known_is_solved_and_its_score_comes_true) {
    int solved = 0;
    each_turn({.target = 1000}, 6, [&](const Game& game) {
        if (game.seat_view(game.turn()).boneyard_size() > 0 || std::ranges::max(game.scores()) > 800) {
            return;
        }
        // With no limit at all, only a solution can end the search.
        const int score = ask(game.view(game.turn()), {}).scored_lines.front().score;
        Hand hand = game.hands().back();
        while (!hand.summary()) {
            must(hand.play(must(parse_play(ask(to_text(hand.view(hand.now().turn)), {}).move()))));
        }
        const Scores scores = hand.summary()->scores;
        BOOST_TEST(score == 100 * (scores[game.turn()] - scores[opponent_of(game.turn())]));
        ++solved;
    });
    BOOST_TEST(solved > 50);
}

BOOST_AUTO_TEST_CASE(every_line_is_possible_and_every_move_is_ranked) {
    int number = 0;
    std::size_t longest = 0;
    for (const Rules& rules : every_form()) {
        each_turn(rules, test::sample_size(2), [&](const Game& game) {
            const SearchOptions options{
                .level = ++number % 2 == 0 ? 0 : 4, .threads = 1 + number % 3, .multi_pv = 99};
            std::multiset<std::string> ranked;
            for (const players::ScoredLine& scored :
                 ask(game.view(game.turn()), options, {.nodes = 3000}).scored_lines) {
                View view = game.seat_view(game.turn());
                for (const std::string& move : scored.pv) {
                    must(view.add(parse_event(move).value()));
                }
                must(Deals::of(view));
                ranked.insert(scored.pv.front());
                longest = std::max(longest, scored.pv.size());
            }
            const std::vector<std::string> legal = game.legal_moves();
            BOOST_TEST_REQUIRE(join(ranked) == join(std::multiset(legal.begin(), legal.end())));
        });
    }
    BOOST_TEST(longest > 4U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
