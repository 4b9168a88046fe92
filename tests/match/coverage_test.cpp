#include <numeric>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/core.h>

#include "tests/match/simulation.hpp"
#include "tests/support/sanitizers.hpp"
#include "tools/match/results/ledger.hpp"

namespace parlour::match {
namespace {

using boost::unit_test::data::make;

constexpr std::array short_matches{1, 2, 5, 10, 30};

/// How often intervals, and bounds, hold the truth.
class Coverage {
public:
    void add(const std::optional<Estimate>& estimate, double truth) {
        if (!estimate) {
            return;
        }
        ++trials_;
        const double excess = estimate->value - truth;
        const std::array miss_by_kind{std::abs(excess) - estimate->error.value_or(0), excess, -excess};
        held_ += miss_by_kind[static_cast<std::size_t>(estimate->kind)] <= 0 ? 1 : 0;
    }

    void expect_honest(std::string_view what) const {
        const double percent = trials_ == 0 ? 100 : 100.0 * held_ / trials_;
        BOOST_TEST_MESSAGE(fmt::format("{}: {:.1f}%", what, percent));
        BOOST_TEST(percent >= 93, what << " covers " << percent << '%');
    }

private:
    int trials_ = 0;
    int held_ = 0;
};

Sample play_pairs(double elo, double drawishness, int rounds, Random& random) {
    std::array<int, 5> counts{};
    for (int round = 0; round < rounds; ++round) {
        ++counts[play_pair(elo, drawishness, random)];
    }
    Sample sample;
    for (int points = 0; points < std::ssize(counts); ++points) {
        sample.add({points, 4, 2}, counts[points]);
    }
    return sample;
}

/// The seats finish in an order in which each two meet at the odds of their Elo (Plackett and Luce).
PlayedGame deal_game(const Tournament& tournament, GameId id, const std::vector<double>& elo,
                     Random& random) {
    PlayedGame game{.id = id, .seating = tournament.seating(id), .seed = std::to_string(random.next())};
    std::vector<double> times;
    times.reserve(game.seating.size());
    for (const std::size_t engine : game.seating) {
        times.push_back(-std::log(uniform(random)) * std::exp(-elo[engine] / elo_per_logit));
    }
    for (const double time : times) {
        game.places.push_back(
            static_cast<int>(std::ranges::count_if(times, [&](double t) { return t <= time; })));
    }
    return game;
}

/// Plays until the ledger has had enough.
Ledger play_out(const Tournament& tournament, const Extent& extent, const std::vector<double>& elo,
                Random& random) {
    Ledger ledger(tournament, extent, [](const PlayedGame& /*game*/) { return Result<void>(); });
    const Schedule schedule(tournament, extent);
    for (GameId id = schedule.first(); !ledger.is_finished(); id = schedule.after(id)) {
        static_cast<void>(ledger.add(deal_game(tournament, id, elo, random)));
    }
    return ledger;
}

Tournament dominoes_between(std::size_t engines, int seats) {
    return {.game = "dominoes",
            .rules = {.players = seats},
            .engines = std::vector<Competitor>(engines),
            .lineups = round_robin(engines, seats)};
}

}  // namespace

// Sanitizers would take minutes over these, and `statistics` runs the same code.
BOOST_AUTO_TEST_SUITE(coverage, *test::Lengthy())

BOOST_DATA_TEST_CASE(a_short_matchs_intervals_hold_the_truth,
                     make(short_matches) * make({0, 30, 200, 400, 700, 920}) * make({0.0, 0.3, 0.9}), rounds,
                     truth, drawishness) {
    Random random(1);
    const double normalized = play_pairs(truth, drawishness, 50'000, random).normalized_elo()->value;
    Coverage of_elo;
    Coverage of_score;
    Coverage of_normalized;
    for (int trial = 0; trial < 1000; ++trial) {
        const Sample sample = play_pairs(truth, drawishness, rounds, random);
        of_elo.add(sample.elo(), truth);
        of_score.add(sample.score(), expected_score(truth));
        of_normalized.add(sample.normalized_elo().value_or(Estimate{normalized}), normalized);
    }
    const std::string match = fmt::format("{} rounds, {} Elo, {} drawn", rounds, truth, drawishness);
    of_elo.expect_honest(match + ", Elo");
    of_score.expect_honest(match + ", score");
    of_normalized.expect_honest(match + ", normalized Elo");
}

BOOST_DATA_TEST_CASE(a_longer_matchs_interval_holds_the_truth_however_rare_a_decided_game_is,
                     make({75, 101}) * make({0, 10, 200, 600}) * make({0.2, 0.9, 0.97}), rounds, truth,
                     drawishness) {
    Random random(2);
    Coverage of_elo;
    for (int trial = 0; trial < 2000; ++trial) {
        of_elo.add(play_pairs(truth, drawishness, rounds, random).elo(), truth);
    }
    of_elo.expect_honest(fmt::format("{} rounds, {} Elo, {} drawn", rounds, truth, drawishness));
}

BOOST_DATA_TEST_CASE(equal_engines_seldom_get_a_high_los, make(short_matches) * make({0.0, 0.3, 0.9}), rounds,
                     drawishness) {
    Random random(3);
    int high = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        high += play_pairs(0, drawishness, rounds, random).los() >= 0.975 ? 1 : 0;
    }
    BOOST_TEST(high <= 2000 * 0.03);
}

BOOST_DATA_TEST_CASE(the_error_is_near_what_the_true_spread_would_give, make({0, 200}), truth) {
    Random random(4);
    const double of_one_round = *play_pairs(truth, 0.3, 40'000, random).elo().error * 200;
    for (const auto& [rounds, most] : {std::pair{5, 1.8}, {10, 1.5}, {30, 1.25}, {100, 1.05}}) {
        double sum = 0;
        for (int trial = 0; trial < 500; ++trial) {
            sum += play_pairs(truth, 0.3, rounds, random).elo().error.value_or(0);
        }
        const double ratio = sum / 500 / (of_one_round / std::sqrt(rounds));
        BOOST_TEST_MESSAGE(fmt::format("{} rounds, {} Elo: {:.2f} times as wide", rounds, truth, ratio));
        BOOST_TEST(ratio <= most);
    }
}

BOOST_DATA_TEST_CASE(the_joint_fits_intervals_hold_the_truth,
                     make(short_matches) * make({50, 300}) * make({0.0, 0.9}), rounds, gap, drawishness) {
    const std::vector<double> truth{0, 1.0 * gap, 1.2 * gap, 3.0 * gap};
    Random random(5);
    Coverage from_anchor;
    Coverage from_mean;
    for (int trial = 0; trial < 400; ++trial) {
        const auto meetings = round_robin_of(truth, drawishness, rounds, random);
        const auto anchored = fit_ratings(truth.size(), meetings, 0);
        const auto centred = fit_ratings(truth.size(), meetings);
        std::vector<double> fitted;
        for (std::size_t engine = 0; engine < truth.size(); ++engine) {
            if (centred[engine]->kind == Estimate::Kind::value) {
                fitted.push_back(truth[engine]);
            }
        }
        const double mean = std::reduce(fitted.begin(), fitted.end()) / static_cast<double>(fitted.size());
        for (std::size_t engine = 1; engine < truth.size(); ++engine) {
            from_anchor.add(anchored[engine], truth[engine]);
            from_mean.add(centred[engine], truth[engine] - mean);
        }
    }
    const std::string match = fmt::format("{} rounds, gaps of {} Elo, {} drawn", rounds, gap, drawishness);
    from_anchor.expect_honest(match + ", from an anchor");
    from_mean.expect_honest(match + ", from the mean");
}

BOOST_DATA_TEST_CASE(intervals_hold_the_truth_at_four_seats, make(short_matches) * make({2U, 4U}), rounds,
                     engines) {
    const Tournament tournament = dominoes_between(engines, 4);
    const std::vector<double> truth{0, 150, 50, 400};
    Random random(6);
    Coverage of_pairing;
    Coverage of_rating;
    for (int trial = 0; trial < 300; ++trial) {
        const Ledger ledger = play_out(tournament, {.rounds = rounds}, truth, random);
        for (const auto& [pair, result] : ledger.tally().pairs()) {
            of_pairing.add(result.sample.elo(), truth[pair.first] - truth[pair.second]);
        }
        of_rating.add(fit_ratings(engines, ledger.tally().meetings(), 0)[engines - 1], truth[engines - 1]);
    }
    const std::string match = fmt::format("{} rounds of {} engines at four seats", rounds, engines);
    of_pairing.expect_honest(match + ", pairings");
    of_rating.expect_honest(match + ", ratings");
}

BOOST_DATA_TEST_CASE(a_run_that_stops_at_a_given_error_holds_the_truth, make({0, 300}), truth) {
    const Tournament tournament = dominoes_between(2, 2);
    Random random(7);
    Coverage at_the_stop;
    for (int trial = 0; trial < 1000; ++trial) {
        const Ledger ledger = play_out(tournament, {.rounds = 1000, .error = 110}, {1.0 * truth, 0}, random);
        const Estimate elo = ledger.tally().pairs().begin()->second.sample.elo();
        BOOST_TEST(elo.error.value() <= 110);
        at_the_stop.add(elo, truth);
    }
    at_the_stop.expect_honest(fmt::format("stopped by its error, {} Elo", truth));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::match
