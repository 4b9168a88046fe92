#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "games/dominoes/notation.hpp"
#include "players/dominoes/full_strength.hpp"
#include "players/dominoes/likelihood.hpp"
#include "players/dominoes/replies.hpp"
#include "tests/games/dominoes/fixtures.hpp"

namespace parlour::dominoes {
namespace {

using test::must;

void each_turn_of_every_form(const auto& visit) {
    for (const auto& forms : {every_form(), house_forms()}) {
        for (const Rules& rules : forms) {
            each_turn(rules, 2, visit);
        }
    }
}

/// Visits each legal play, with its ends and the table that it leaves.
void each_play(const auto& visit) {
    each_turn_of_every_form([&](const Game& game) {
        const Position& now = game.hands().back().now();
        for (const Play play : now.table.plays(now.playable())) {
            Ends<int> ends{};
            ends.lay(only(play, now.table), now.table, now.settings.counting);
            Table laid = now.table;
            laid.lay(play);
            visit(now, play, ends, laid);
        }
    });
}

/// By laying every tile: all the replies, those that score, and those that are answered.
std::array<int, 3> plain_replies(const Table& table, Counting counting, Tiles kept, Tiles pool) {
    const auto scores = [counting](Table laid, Play play) {
        laid.lay(play);
        return counting == Counting::none || points_of_count(counting, laid.count()) > 0;
    };
    std::array<int, 3> counts{};
    for (const Play reply : table.plays(pool)) {
        Table next = table;
        next.lay(reply);
        const auto is_answer = [&](Play play) { return table.is_open(play.arm) && scores(next, play); };
        counts[0] += 1;
        counts[1] += scores(table, reply) ? 1 : 0;
        counts[2] += std::ranges::any_of(next.plays(kept), is_answer) ? 1 : 0;
    }
    return counts;
}

std::string text_of(const Candidates& options) {
    std::string text;
    for (const auto& [play, chance] : options) {
        text += fmt::format("{} {}, ", to_text(play), chance);
    }
    return text;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(policy)

BOOST_AUTO_TEST_CASE(the_distinct_plays_leave_out_those_on_a_second_arm_like_another) {
    std::size_t left_out = 0;
    each_turn_of_every_form([&](const Game& game) {
        const Position& now = game.hands().back().now();
        std::vector<Play> plays = now.table.plays(now.playable());
        left_out += std::erase_if(
            plays, [&](Play play) { return first_arm_like(play.arm, now.table, now.settings) != play.arm; });
        BOOST_TEST_REQUIRE(std::ranges::is_permutation(distinct_plays(now), plays));
    });
    BOOST_TEST(left_out > 100);
}

BOOST_AUTO_TEST_CASE(the_ends_agree_with_laying_the_tile) {
    each_play([](const Position& now, Play play, const Ends<int>& ends, const Table& laid) {
        const auto tiles = [](int lane) { return static_cast<Tiles>(lane); };
        BOOST_TEST_REQUIRE((play_of(ends.code, now.table) == play));
        BOOST_TEST_REQUIRE(tiles(ends.tile) == only(play.tile));
        BOOST_TEST_REQUIRE(ends.count == laid.count());
        BOOST_TEST_REQUIRE(tiles(ends.fitting) == laid.fitting());
        BOOST_TEST_REQUIRE(tiles(ends.scoring) == scoring_tiles(laid, now.settings.counting));
        for (const Arm arm : all_arms) {
            BOOST_TEST_REQUIRE(ends.arms[index_of(arm)].face == laid.face(arm));
            BOOST_TEST_REQUIRE(ends.arms[index_of(arm)].rest == laid.count_without(arm));
        }
    });
}

BOOST_AUTO_TEST_CASE(the_replies_and_their_answers_agree_with_laying_every_tile) {
    each_play([](const Position& now, Play play, const Ends<int>& ends, const Table& laid) {
        const Counting counting = now.settings.counting;
        const Tiles hand = now.hands[now.turn];
        const Tiles pool = now.hands[now.settings.next(now.turn)];
        const Replies<int> replies(ends, counting,
                                   SuitLanes<int>::of(suits_of(hand)).without(ends.shown, ends.covered),
                                   SuitLanes<int>::of(suits_of(pool)));
        const std::array counts{size_of(replies.all), size_of(replies.scoring), size_of(replies.answered)};
        BOOST_TEST_REQUIRE(counts == plain_replies(laid, counting, hand & ~only(play.tile), pool),
                           boost::test_tools::per_element());
    });
}

BOOST_AUTO_TEST_CASE(every_instruction_set_weighs_the_plays_alike) {
    int wider_than_a_vector = 0;
    each_turn_of_every_form([&](const Game& game) {
        const Position& now = game.hands().back().now();
        const View view = game.seat_view(game.turn());
        const CommonKnowledge common = Likelihood(view, must(Deals::of(view))).common();
        const std::string linear = to_text(Policy::of(now.settings).best_play(now, common));
        const NetworkPolicy plain(built_in_network(), InstructionSet::portable, now.settings);
        for (const InstructionSet set : instruction_sets()) {
            const NetworkPolicy policy(built_in_network(), set, now.settings);
            BOOST_TEST_REQUIRE(text_of(policy.options(now, common, 300)) ==
                               text_of(plain.options(now, common, 300)));
            BOOST_TEST_REQUIRE(to_text(policy.best_play(now, common)) ==
                               to_text(plain.best_play(now, common)));
            BOOST_TEST_REQUIRE(to_text(policy.best_linear_play(now, common)) == linear);
        }
        wider_than_a_vector += distinct_plays(now).size() > 8 ? 1 : 0;
    });
    BOOST_TEST(wider_than_a_vector > 5);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
