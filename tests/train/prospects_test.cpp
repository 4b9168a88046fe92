#include <algorithm>
#include <memory>

#include <boost/test/unit_test.hpp>

#include "games/merrills/game.hpp"
#include "system/files.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"
#include "tools/train/prospects_fit.hpp"

namespace parlour::train {
namespace {

struct BuiltInNetwork {
    const TrainableMerrills::Network& built_in =
        *test::must(TrainableMerrills::knowledge(test::must(RuleSet::of(merrills::game_type(), {})))).network;

    static merrills::Position position_of(std::string_view text) {
        return merrills::Position(test::must(merrills::parse_position(text, {})).position);
    }

    static int prospects_by(const TrainableMerrills::Network& network, const merrills::Position& position,
                            bool for_mover) {
        return TrainableMerrills::NetworkEvaluator<portable::Cpu>(network, best_instruction_set())
            .evaluate(position, for_mover)
            .second;
    }

    const merrills::Position four_against_three = position_of("W..BW....W..WB...B...... w 0 0 0 40");
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(prospects, BuiltInNetwork)

BOOST_AUTO_TEST_CASE(the_built_in_network_would_rather_have_four_men_than_three) {
    BOOST_TEST(prospects_by(built_in, four_against_three, true) > 60);
    BOOST_TEST(prospects_by(built_in, four_against_three, false) < 20);
}

BOOST_AUTO_TEST_CASE(readouts_learn_their_samples_and_the_others_go_by_the_men) {
    const merrills::Position open = position_of("W..BW....W..WB...BW...WB w 0 0 0 40");
    const merrills::Position closed = position_of("WWW.WWW.BB.BB........... w 0 0 0 40");
    std::vector<ProspectsSample> samples(200, {open, true, 0.7F});
    samples.resize(400, {closed, true, 0.2F});
    const auto network = std::make_unique<TrainableMerrills::Network>(built_in);
    fit_readouts(*network, samples, {});
    BOOST_TEST(std::abs(prospects_by(*network, open, true) - 70) <= 3);
    BOOST_TEST(std::abs(prospects_by(*network, closed, true) - 20) <= 3);
    BOOST_TEST(std::abs(prospects_by(*network, closed, false) - 3) <= 1);
}

BOOST_AUTO_TEST_CASE(neither_side_of_a_pressing_game_leaves_what_the_judge_calls_a_draw) {
    const DrawJudge has_every_man = [](const merrills::Position& position) {
        return position.opponent().count() + position.mover().count() == 2 * merrills::men_per_side;
    };
    int stalls = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const PressingGame game = play_pressing_game(built_in, built_in, 20, has_every_man, Random(seed));
        BOOST_TEST(game.samples.size() > 10U);
        BOOST_TEST(std::ranges::all_of(game.samples, has_every_man, &ProspectsSample::position));
        stalls += static_cast<int>(game.prospects > 0 && game.prospects < usual_prospects(8, 9));
        BOOST_TEST(game.samples[0].for_mover != game.samples[1].for_mover);
    }
    BOOST_TEST(stalls > 0);
}

BOOST_AUTO_TEST_CASE(learning_them_changes_nothing_else_and_threads_change_nothing, *test::Lengthy()) {
    const auto learnt_on = [this](int threads) {
        const auto network = std::make_unique<TrainableMerrills::Network>(built_in);
        learn_prospects(*network, {.rounds = 2, .games = 6, .nodes = 20},
                        [](const merrills::Position& position) { return !position.verdict(); },
                        {threads, [](std::string_view /*line*/) {}});
        return std::string(bytes_of(std::span<const TrainableMerrills::Network>(network.get(), 1)));
    };
    const std::string learnt = learnt_on(1);
    const std::string_view before = bytes_of(std::span(&built_in, 1));
    BOOST_TEST(learnt.starts_with(before.substr(0, sizeof built_in.rows + sizeof built_in.heads)));
    BOOST_TEST((learnt != before && learnt == learnt_on(2)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::train
