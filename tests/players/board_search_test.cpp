#include <algorithm>
#include <map>
#include <set>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/merrills/game.hpp"
#include "games/oware/game.hpp"
#include "players/merrills/evaluator.hpp"
#include "players/oware/evaluator.hpp"
#include "search/transposition_table.hpp"
#include "search/units.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour {
namespace {

/// Minimax with nothing left out, to check the real search against.
template <typename Evaluator>
int minimax(const Evaluator& evaluator, const typename Evaluator::Position& position, int depth,
            int capture_plies, int ply = 0) {
    if (const auto verdict = position.verdict()) {
        return static_cast<int>(*verdict) * (search::mate.value - ply);
    }
    int best = depth > 0 ? -search::infinity.value : evaluator.evaluate(position);
    if (depth > -capture_plies) {
        for (const auto move : depth > 0 ? position.moves() : position.captures()) {
            best =
                std::max(best, -minimax(evaluator, position.after(move), depth - 1, capture_plies, ply + 1));
        }
    }
    return best;
}

template <typename Game, typename Look>
void each_random_position(int games, Look look) {
    Random random(7);
    for (int number = 0; number < games; ++number) {
        for (auto game = test::must(Game::start({})); !game.outcome();) {
            look(game);
            test::must(game.play(random.pick(game.legal_moves())));
        }
    }
}

template <typename Game, typename Evaluator>
void check_against_minimax(std::string_view name, const Evaluator& evaluator, int depth, int capture_plies) {
    int checked = 0;
    each_random_position<Game>(test::sample_size(4), [&](const Game& game) {
        // No cycle fits in the search: Merrills' shortest has four plies, and Oware's twelve.
        const auto player = test::seated(name, "fen " + *game.position());
        if (game.now().quiet_plies() < 90 && game.choices().size() < 30) {
            const int expected =
                minimax(evaluator, typename Evaluator::Position(game.now()), depth, capture_plies);
            for (const bool transposition : {true, false}) {
                const auto found =
                    test::think(*player, {.level = 5, .transposition = transposition}, {.depth = depth});
                BOOST_REQUIRE_MESSAGE(found.score() == expected, *game.position());
            }
            ++checked;
        }
    });
    BOOST_TEST(checked > test::sample_size(100));
}

/// The search's shortcuts must say what the full list of moves says.
template <typename Game, typename IsCapture>
void check_shortcuts(IsCapture is_capture) {
    using Move = typename decltype(std::declval<Game>().choices())::value_type;
    std::set<search::MoveCode> seen;
    each_random_position<Game>(10, [&](const Game& game) {
        const auto& position = game.now();
        std::set<search::MoveCode> legal;
        std::size_t captures = 0;
        for (const Move move : position.moves()) {
            legal.insert(move.code());
            captures += is_capture(position, position.after(move)) ? 1 : 0;
        }
        BOOST_REQUIRE_EQUAL(position.captures().size(), captures);
        BOOST_REQUIRE(position.may_capture() || captures == 0);
        seen.insert(legal.begin(), legal.end());
        BOOST_REQUIRE(std::ranges::all_of(
            seen, [&](auto code) { return position.allows(Move(code)) == legal.contains(code); }));
    });
}

int merrills_evaluation(std::string_view fen, std::string_view weights) {
    merrills::Weights terms{0, 0, 0, 0, 0};
    test::must(players::read_weights(weights, terms.terms()));
    return merrills::Evaluator(terms).evaluate(
        merrills::Position(test::must(merrills::parse_position(fen, {})).position));
}

std::map<std::string, int> moves_over_seeds(const players::Player& player, players::SearchOptions options,
                                            int seeds) {
    std::map<std::string, int> counts;
    for (int seed = 0; seed < seeds; ++seed) {
        options.seed = std::to_string(seed);
        ++counts[test::think(player, options).move()];
    }
    return counts;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(board_search)

BOOST_AUTO_TEST_CASE(a_level_finds_the_minimax_value_with_or_without_its_table) {
    check_against_minimax<merrills::Game>("merrills", merrills::Evaluator({}), 3, 2);
    check_against_minimax<oware::Game>("oware", oware::Evaluator<portable::Cpu>({}), 5, 0);
}

BOOST_AUTO_TEST_CASE(the_table_saves_nodes_and_keeps_the_score_of_a_deep_level) {
    for (const auto& [game, position] :
         {std::pair{"merrills", "startpos moves d6 f4 d2 b4"}, {"oware", "startpos moves Ff"}}) {
        const auto player = test::seated(game, position);
        const search::Limits limits{.depth = game == std::string_view("oware") ? 11 : 6};
        const auto with = test::think(*player, {.level = 5}, limits);
        const auto without = test::think(*player, {.level = 5, .transposition = false}, limits);
        BOOST_TEST(without.best.front().depth == *limits.depth);
        BOOST_TEST(with.score() == without.score());
        BOOST_TEST(with.nodes < without.nodes);
    }
}

BOOST_AUTO_TEST_CASE(shortcuts_agree_with_the_list_of_moves) {
    check_shortcuts<merrills::Game>([](const auto& before, const auto& after) {
        return after.mover().count() < before.opponent().count();
    });
    check_shortcuts<oware::Game>(
        [](const auto& before, const auto& after) { return after.opponent_store() > before.mover_store(); });
}

BOOST_AUTO_TEST_CASE(merrills_terms_count_what_they_say) {
    // White has a7, d7, e5 and g4; Black has b6, d6 and f6.
    constexpr std::string_view moving = "WW.BBB..W.....W......... w 0 0 0 30";
    BOOST_TEST(merrills_evaluation(moving, "man=1") == 4 - 3);
    BOOST_TEST(merrills_evaluation(moving, "open_two=1") == 1);
    BOOST_TEST(merrills_evaluation(moving, "reach=1") == 1);
    BOOST_TEST(merrills_evaluation(moving, "mobility=1") == (1 + 1 + 2 + 3) - 3);
    BOOST_TEST(merrills_evaluation(moving, "junction=1") == 0);

    constexpr std::string_view placing = "WW.BBB..W............... b 4 5 0 9";
    BOOST_TEST(merrills_evaluation(placing, "man=1") == 8 - 7);
    BOOST_TEST(merrills_evaluation(placing, "open_two=1, reach=10, mobility=100") == -1);
    BOOST_TEST(merrills_evaluation(placing, "junction=1") == 2 - 1);
}

BOOST_AUTO_TEST_CASE(oware_terms_count_what_they_say) {
    const auto position = test::must(oware::parse_position("1-12-2-5-0-0-1-3-3-0-0-9-7-5-S", {}));
    BOOST_TEST(oware::Evaluator<portable::Cpu>({}).evaluate(position) ==
               100 * (7 - 5) + 2 * (20 - 16) - 5 * (2 - 1) + 3);
}

BOOST_AUTO_TEST_CASE(weights_reach_the_search) {
    const auto player = test::seated("merrills", "startpos");
    BOOST_TEST(test::think(*player, {.level = 3, .weights = "junction=50"}, {.depth = 1}).score() == 100);
}

BOOST_AUTO_TEST_CASE(a_node_limit_is_met_exactly_and_the_unfinished_iteration_is_discarded) {
    const auto player = test::seated("merrills", "startpos moves d6 f4");
    const auto cut = test::think(*player, {.level = 5}, {.nodes = 12'345});
    const auto whole = test::think(*player, {.level = 5}, {.depth = cut.best.front().depth});
    BOOST_TEST(cut.nodes == 12'345);
    BOOST_TEST(cut.best.front().pv == whole.best.front().pv);
    BOOST_TEST(test::think(*player, {.level = 2}, {.depth = 50, .nodes = 1'000'000}).nodes <= 3'000);
}

BOOST_AUTO_TEST_CASE(the_seed_varies_only_the_weak_levels) {
    for (const std::string_view game : {"merrills", "oware"}) {
        const auto player = test::seated(game, "startpos");
        BOOST_TEST(moves_over_seeds(*player, {.level = 1}, 30).size() > 1U);
        BOOST_TEST(moves_over_seeds(*player, {.level = 2}, 30).size() > 1U);
        BOOST_TEST(moves_over_seeds(*player, {.level = 3}, 30).size() == 1U);
        BOOST_TEST(moves_over_seeds(*player, {.skill = 0}, 300).size() ==
                   test::must(player->choices()).size());
        BOOST_TEST(test::think(*player, {.skill = 800}).nodes == test::think(*player, {.level = 4}).nodes);
    }
}

BOOST_AUTO_TEST_CASE(weak_oware_levels_slip_as_often_as_they_should) {
    const auto player = test::seated("oware", "fen 0-11-2-3-5-1-1-2-0-2-4-8-4-5-S");
    const auto ranked = test::think(*player, {.level = 3, .multi_pv = 3}, {.depth = 1}).best;
    auto counts = moves_over_seeds(*player, {.level = 1}, 2000);
    BOOST_TEST(std::abs(counts[ranked[1].pv.front()] - 500) < 60);
    BOOST_TEST(std::abs(counts[ranked[2].pv.front()] - 200) < 45);
    BOOST_TEST(counts.size() == 3U);
}

BOOST_AUTO_TEST_CASE(noise_never_hides_a_win) {
    const auto player = test::seated("merrills", "fen WW.BBB..W.....W......... w 0 0 0 30");
    for (const auto& [move, count] : moves_over_seeds(*player, {.level = 2}, 50)) {
        BOOST_TEST(move.starts_with("g4-g7x"));
    }
}

BOOST_AUTO_TEST_CASE(the_ply_limit_is_seen_inside_the_tree) {
    const auto score_after = [](int quiet_plies) {
        const auto fen = fmt::format("fen W..W....WB.B.W.W...W.BB. w 0 0 {} 160", quiet_plies);
        return test::think(*test::seated("merrills", fen), {}, {.depth = 8}).score();
    };
    BOOST_TEST(score_after(0) > 100);
    BOOST_TEST(score_after(99) == 0);
}

BOOST_AUTO_TEST_CASE(the_table_does_not_hide_a_mate_by_repetition) {
    const auto player =
        test::seated("oware", "fen 0-0-0-1-0-0-0-1-1-1-1-1-22-20-S moves DcEbFfAdBcCfDeEaFfAdBeCbD");
    for (const bool transposition : {true, false}) {
        const auto found = test::think(*player, {.transposition = transposition}, {.mate_plies = 24});
        BOOST_TEST((found.best.front().mate_plies.value() + 1) / 2 == 7);
    }
}

BOOST_AUTO_TEST_CASE(a_stored_mate_is_not_believed_where_a_repetition_spoils_it) {
    std::vector<search::TranspositionTable::Bucket> buckets(1 << 14);
    const auto mate_in = [&buckets](std::string_view position) {
        const auto player = test::seated("merrills", position, "no_flying");
        search::Control control({.depth = 10});
        const auto memory = std::as_writable_bytes(std::span(buckets));
        return player->think({.moves = test::must(player->choices()), .control = control, .memory = memory})
            .front()
            .mate_plies.value_or(0);
    };
    BOOST_TEST(mate_in("fen W....B....W...B...B.W... w 0 0 0 60") == 7);
    // The same position, but the quickest win now runs into a third occurrence.
    BOOST_TEST(
        mate_in("fen W....B...W...B....BW.... b 0 0 0 61 moves f6-d6 a7-d7 d6-f6 d7-a7 f6-d6 a4-b4 d6-f6 "
                "d2-f2 f4-g4") == 9);
}

BOOST_AUTO_TEST_CASE(a_levels_further_lines_are_as_deep_as_its_move) {
    const auto player = test::seated("oware", "startpos");
    for (const players::ScoredLine& scored : test::think(*player, {.level = 4, .multi_pv = 6}).best) {
        BOOST_TEST(scored.depth == 8);
    }
}

BOOST_AUTO_TEST_CASE(several_threads_give_a_legal_line_and_the_same_mate) {
    const auto player = test::seated("merrills", "fen WW.BBB..W.....W...BBB... w 0 0 0 30");
    const auto found = test::think(*player, {.threads = 4}, {.depth = 10});
    auto game = test::must(merrills::Game::start({.position = player->facts().position}));
    BOOST_TEST(test::code_of(game.play_all(found.best.front().pv)) == "ok");

    const auto won = test::seated("merrills", "fen W.W.BW.W.WB.B..W..W....W w 0 0 0 40");
    BOOST_TEST(test::think(*won, {.threads = 4}, {.mate_plies = 12}).best.front().mate_plies.value() ==
               test::think(*won, {}, {.mate_plies = 12}).best.front().mate_plies.value());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
