#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tests/support/vectors.hpp"
#include "tools/match/report/figures.hpp"
#include "tools/match/stats/ratings.hpp"
#include "tools/match/stats/sample.hpp"
#include "tools/match/stats/sprt.hpp"

namespace parlour::match {
namespace {

/// Where the right answer is not finite, we have none.
void expect(std::optional<double> value, const std::string& wanted) {
    if (wanted == "inf" || wanted == "nan") {
        BOOST_TEST(!value.has_value());
    } else {
        BOOST_TEST(std::abs(value.value() - std::stod(wanted)) <= 1e-5, *value << " is not " << wanted);
    }
}

double uniform(Random& random) {
    return static_cast<double>(random.below(1'000'000)) / 1e6;
}

/// A pair of games. The opening favours one seat, and a fifth of the games that could be are drawn.
std::uint16_t play_pair(double elo, Random& random) {
    const double expected = expected_score(elo);
    const double room = std::min(expected, 1 - expected);
    const double bias = room * uniform(random) * 0.8;
    int points = 0;
    for (const double chance : {expected + bias, expected - bias}) {
        const double roll = uniform(random);
        points += (roll < chance - room / 5 ? 1 : 0) + (roll < chance + room / 5 ? 1 : 0);
    }
    return static_cast<std::uint16_t>(points);
}

bool covers(const Estimate& estimate, double truth) {
    return std::abs(estimate.value - truth) <= estimate.error.value();
}

std::deque<Meeting> simulate_round_robin(const std::vector<double>& elo, int rounds, Random& random) {
    std::deque<Meeting> meetings;
    for (int round = 1; round <= rounds; ++round) {
        for (std::uint16_t first = 0; first + 1U < elo.size(); ++first) {
            for (std::uint16_t second = first + 1U; second != elo.size(); ++second) {
                meetings.push_back({round, first, second, play_pair(elo[first] - elo[second], random), 4});
            }
        }
    }
    return meetings;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(statistics)

BOOST_DATA_TEST_CASE(the_figures_are_the_published_ones, test::read_vectors("statistics.tsv"), row) {
    const int games = row["kind"] == "penta" ? 2 : 1;
    std::vector<std::int64_t> counts;
    Sample sample;
    for (const std::string_view count : split(row["counts_worst_to_best"], ',')) {
        sample.add({static_cast<int>(counts.size()), 2 * games, games}, *parse_integer<int>(count));
        counts.push_back(*parse_integer<int>(count));
    }
    const Estimate elo = sample.elo();
    const auto normalized = sample.normalized_elo();
    Sprt sprt{.elo0 = std::stod(row["elo0"]), .elo1 = std::stod(row["elo1"])};

    expect(sample.score().value, row["score"]);
    expect(elo.kind == Estimate::Kind::value ? std::optional(elo.value) : std::nullopt, row["elo"]);
    expect(elo.error, row["elo_err95"]);
    expect(normalized ? std::optional(normalized->value) : std::nullopt, row["nelo"]);
    expect(normalized ? normalized->error : std::nullopt, row["nelo_err95"]);
    expect(sample.los(), row["los"]);
    expect(sprt.llr(counts, games), row["llr_normalized"]);
    sprt.model = Sprt::Model::logistic;
    expect(sprt.llr(counts, games), row["llr_logistic"]);
}

BOOST_AUTO_TEST_CASE(a_sweep_is_printed_as_a_bound_and_a_near_sweep_with_an_error) {
    Sample won;
    Sample lost;
    won.add({4, 4, 2}, 20);
    lost.add({0, 4, 2}, 20);
    // A score of 86.09% wins 20 times running with a chance of 5%.
    BOOST_TEST(elo_text(won.elo()) == "> +316.6");
    BOOST_TEST(elo_text(lost.elo()) == "< -316.6");
    BOOST_TEST(elo_text(won.normalized_elo()) == "-");

    BOOST_TEST(won.los() == 1 - 1.0 / (1 << 20));
    BOOST_TEST(lost.los() == 1.0 / (1 << 20));

    won.add({2, 4, 2});
    BOOST_TEST(elo_text(won.elo()) == "+645.1 +/- 340.4");
}

BOOST_AUTO_TEST_CASE(the_llr_is_finite_for_any_counts_and_hypotheses) {
    Random random(3);
    for (int trial = 0; trial < 2000; ++trial) {
        std::vector<std::int64_t> counts(random.pick(std::array{3U, 5U, 9U, 17U}));
        counts[random.below(counts.size())] =
            1 + static_cast<std::int64_t>(random.below(1U << random.below(24)));
        counts[random.below(counts.size())] +=
            static_cast<std::int64_t>(random.below(1U << random.below(24)));
        const Sprt sprt{.elo0 = -1000 * std::pow(uniform(random), 4),
                        .elo1 = 1000 * std::pow(uniform(random), 4),
                        .model = static_cast<Sprt::Model>(trial % 2)};
        BOOST_TEST(std::isfinite(sprt.llr(counts, counts.size() == 3 ? 1 : 2)),
                   join(counts) << " for " << sprt.elo0 << ", " << sprt.elo1);
    }
}

BOOST_DATA_TEST_CASE(a_pairings_interval_covers_the_truth_95_times_in_100, (std::vector{0, 60, 200}), truth) {
    constexpr int trials = 4000;
    Random random(truth);
    int covered = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Sample sample;
        for (int round = 0; round < 100; ++round) {
            sample.add({play_pair(truth, random), 4, 2});
        }
        covered += covers(sample.elo(), truth) ? 1 : 0;
    }
    BOOST_TEST_MESSAGE("covered " << 100.0 * covered / trials << "%");
    BOOST_TEST(std::abs(100.0 * covered / trials - 95) <= 2);
}

BOOST_AUTO_TEST_CASE(the_joint_fits_intervals_cover_the_truth_95_times_in_100) {
    constexpr int trials = 1000;
    const std::vector<double> truth{-150, -20, 30, 140};
    Random random(2);
    int from_mean = 0;
    int from_anchor = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const auto meetings = simulate_round_robin(truth, 50, random);
        const auto ratings = fit_ratings(truth.size(), meetings);
        from_mean += covers(*ratings[trial % 4], truth[trial % 4]) ? 1 : 0;
        from_anchor += covers(*fit_ratings(truth.size(), meetings, 0)[3], truth[3] - truth[0]) ? 1 : 0;
    }
    BOOST_TEST_MESSAGE("covered " << from_mean << " and " << from_anchor << " of " << trials);
    BOOST_TEST(std::abs(100.0 * from_mean / trials - 95) <= 2);
    BOOST_TEST(std::abs(100.0 * from_anchor / trials - 95) <= 2);
}

BOOST_AUTO_TEST_CASE(sweeps_leave_the_other_ratings_as_they_were) {
    Random random(4);
    const auto others = simulate_round_robin({0, 50, 100}, 30, random);
    std::deque<Meeting> all;
    for (const Meeting& meeting : others) {
        all.push_back(meeting);
        if (meeting.first == 1) {
            all.insert(all.end(), {{meeting.round, 2, 3, 0, 4}, {meeting.round, 0, 4, 4, 4}});
        }
    }
    const auto before = fit_ratings(3, others);
    const auto after = fit_ratings(6, all);

    for (std::size_t engine = 0; engine < 3; ++engine) {
        BOOST_TEST(elo_text(after[engine]) == elo_text(before[engine]));
    }
    const double bound = elo_of(std::pow(0.05, 1.0 / 30));
    BOOST_TEST(elo_text(after[3]) == fmt::format("> {:+.1f}", before[2]->value + bound));
    BOOST_TEST(elo_text(after[4]) == fmt::format("< {:+.1f}", before[0]->value - bound));
    BOOST_TEST(elo_text(after[5]) == "-");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::match
