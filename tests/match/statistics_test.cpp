#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/match/simulation.hpp"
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
    // The usual formula gives 100 level rounds an error of 0, though 3.6% of rounds, or 13 Elo, could be
    // sweeps.
    expect(elo.error, row["name"] == "edge_all_level" ? "13.419421" : row["elo_err95"]);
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
    // A score of 83.16% wins 20 times running with a chance of 2.5%.
    BOOST_TEST(elo_text(won.elo()) == "> +277.4");
    BOOST_TEST(elo_text(lost.elo()) == "< -277.4");
    BOOST_TEST(elo_text(won.normalized_elo()) == "-");
    BOOST_TEST(percent_text(won.score().error.value()) == "16.8%");

    BOOST_TEST(won.los() == 1 - 1.0 / (1 << 20));
    BOOST_TEST(lost.los() == 1.0 / (1 << 20));

    won.add({2, 4, 2});
    BOOST_TEST(elo_text(won.elo()) == "+645.1 +/- 520.2");
}

BOOST_AUTO_TEST_CASE(one_round_proves_nothing) {
    Sample sample;
    sample.add({3, 4, 2});
    BOOST_TEST(elo_text(sample.elo()) == "+190.8 +/- 786.3");
    BOOST_TEST(sample.los() == 0.5);
}

BOOST_AUTO_TEST_CASE(no_one_round_makes_the_error_jump) {
    // Past the hundredth round, and past the twelfth that is not level.
    for (const std::vector<int>& cycle :
         {std::vector{0, 1, 2, 2, 3, 4}, {2, 2, 2, 2, 2, 2, 3, 2, 2, 2, 2, 2, 2, 1}}) {
        Sample sample;
        double before = 0;
        for (std::size_t round = 0; round < 300; ++round) {
            sample.add({cycle[round % cycle.size()], 4, 2});
            const double error = sample.elo().error.value_or(0);
            BOOST_TEST((round < 20 || std::abs(error / before - 1) < 0.1), round << ": " << error / before);
            before = error;
        }
    }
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

BOOST_AUTO_TEST_CASE(two_engines_ratings_differ_by_their_pairings_elo_and_error) {
    Random random(6);
    for (const int rounds : {1, 3, 20, 80}) {
        const auto meetings = round_robin_of({40, 0}, 0.8, rounds, random);
        const Estimate pairing = CrossTable(2, meetings)(0, 1).elo();
        const Estimate rating = *fit_ratings(2, meetings, 1)[0];
        BOOST_TEST(std::abs(rating.value - pairing.value) < 1e-3);
        BOOST_TEST(std::abs(rating.error.value() / pairing.error.value() - 1) < 0.01);
    }
}

BOOST_AUTO_TEST_CASE(sweeps_leave_the_other_ratings_as_they_were) {
    Random random(4);
    const auto others = round_robin_of({0, 50, 100}, 0.2, 30, random);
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
    const double bound = elo_of(std::pow(0.025, 1.0 / 30));
    BOOST_TEST(elo_text(after[3]) == fmt::format("> {:+.1f}", before[2]->value - *before[2]->error + bound));
    BOOST_TEST(elo_text(after[4]) == fmt::format("< {:+.1f}", before[0]->value + *before[0]->error - bound));
    BOOST_TEST(elo_text(after[5]) == "-");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::match
