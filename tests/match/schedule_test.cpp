#include <map>
#include <set>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/support/results.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/play/adjudicator.hpp"
#include "tools/match/play/seat_timer.hpp"

namespace parlour::match {
namespace {

using namespace std::chrono_literals;

Job job_of(int engines, std::string_view flags) {
    Words words = test::must(protocol::split_command_line(flags));
    for (int engine = 0; engine < engines; ++engine) {
        words.insert(words.end(), {"-engine", "depth=1"});
    }
    Job job = test::must(plan_match(words));
    job.plan.tournament.engines.resize(job.plan.entrants.size());
    return job;
}

/// Such as `AB BA`.
std::string seatings(const Job& job, std::int32_t round = 1) {
    std::vector<std::string> games;
    for (int number = 1; number <= job.plan.tournament.games_per_round(); ++number) {
        std::string& game = games.emplace_back();
        for (const std::size_t engine : job.plan.tournament.seating({round, number})) {
            game += static_cast<char>('A' + engine);
        }
    }
    return join(games);
}

PlayedGame game_of(const Job& job, GameId id, std::vector<int> places) {
    return {.id = id,
            .seating = job.plan.tournament.seating(id),
            .seed = std::to_string(id.round),
            .places = std::move(places)};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(schedule)

BOOST_AUTO_TEST_CASE(a_round_is_played_from_every_seat) {
    BOOST_TEST(seatings(job_of(3, "-tournament round-robin")) == "AB BA AC CA BC CB");
    BOOST_TEST(seatings(job_of(3, "-tournament gauntlet -games 2 -repeat -recover")) == "AB BA AC CA");
    BOOST_TEST(seatings(job_of(3, "-tournament gauntlet -games 1 -repeat 2")) == "AB BA AC CA");
    BOOST_TEST(seatings(job_of(2, "-games 1"), 2) == "BA");
    BOOST_TEST(seatings(job_of(2, "-game dominoes -players 3")) == "ABA BAB");
    BOOST_TEST(seatings(job_of(3, "-game dominoes -teams")) == "ABAB BABA ACAC CACA BCBC CBCB");
}

BOOST_AUTO_TEST_CASE(other_tools_flags_choose_the_seats) {
    BOOST_TEST(seatings(job_of(2, "-reverse")) == "BA AB");
    BOOST_TEST(seatings(job_of(2, "-noswap")) == "AB AB");
    BOOST_TEST(seatings(job_of(2, "-noswap -reverse -games 1"), 2) == "BA");
    BOOST_TEST(seatings(job_of(4, "-tournament gauntlet -seeds 2 -games 1")) == "AB AC AD BC BD");
    BOOST_TEST(seatings(job_of(3, "-tournament pyramid -games 1")) == "AB AC BC");
}

BOOST_AUTO_TEST_CASE(a_pair_plays_games_times_rounds) {
    for (const auto& [flags, wanted] : std::map<std::string, std::string>{{"", "2 of 2"},
                                                                          {"-games 20", "20 of 2"},
                                                                          {"-games 20 -rounds 1", "10 of 2"},
                                                                          {"-games 3 -rounds 4", "6 of 2"},
                                                                          {"-games 5 -rounds 1", "5 of 1"},
                                                                          {"-games 1 -rounds 4", "4 of 1"},
                                                                          {"-repeat 1 -rounds 4", "4 of 1"},
                                                                          {"-games 2 -repeat 1", "4 of 1"}}) {
        const Job job = job_of(2, flags);
        BOOST_TEST(
            fmt::format("{} of {}", job.extent.rounds, job.plan.tournament.games_per_round()) == wanted,
            flags);
    }
}

BOOST_AUTO_TEST_CASE(a_time_control_has_many_forms) {
    for (const auto& [text, wanted] : std::map<std::string, std::string>{{"10s+0.1s", "0 10000 100"},
                                                                         {"inf/5+0.05", "0 5000 50"},
                                                                         {"infinite/5", "0 5000 0"},
                                                                         {"40/1:30+1", "40 90000 1000"},
                                                                         {"0.5:00", "0 30000 0"},
                                                                         {"8.00+0.00", "0 8000 0"},
                                                                         {"0+1", "0 1000 1000"},
                                                                         {"infinite", "none"},
                                                                         {"inf", "none"}}) {
        const auto clock = job_of(2, "-each tc=" + text).plan.entrants[0].limits.clock;
        BOOST_TEST(
            (clock ? fmt::format("{} {} {}", clock->moves, clock->time.count(), clock->increment.count())
                   : "none") == wanted,
            text);
    }
}

BOOST_AUTO_TEST_CASE(other_tools_limits_are_read) {
    const Job job =
        job_of(0,
               "-engine plies=7 st=2s tscale=2 -engine nodes=1 -maxmoves 0 -startup-ms 5 -ping-ms 6 "
               "-ucinewgame-ms 7 -wait 8 -concurrency -1000");
    const Limits& limits = job.plan.entrants[0].limits;

    BOOST_TEST(limits.depth.value() == 7);
    BOOST_TEST((limits.move_time == 2s && limits.timeout == 120s));
    BOOST_TEST((limits.handshake.greeting == 5ms && limits.handshake.options == 6ms &&
                limits.handshake.new_game == 7ms));
    BOOST_TEST((job.pace.wait == 8ms && job.pace.concurrency == 1));
    BOOST_TEST(!job.plan.adjudication.most_moves);
}

BOOST_AUTO_TEST_CASE(quick_stands_for_its_settings_and_other_flags_override_them) {
    const Job job = job_of(0, "-rounds 3 -quick cmd=one cmd=two book=book.epd");

    BOOST_TEST(job.plan.entrants[1].endpoint.program.command == "two");
    BOOST_TEST((job.plan.entrants[0].limits.clock.value().increment == 100ms));
    BOOST_TEST((job.plan.openings.file == "book.epd" && job.plan.openings.is_shuffled));
    BOOST_TEST(job.plan.adjudication.draw.value().from_move == 30);
    BOOST_TEST(job.extent.rounds == 3);
}

BOOST_AUTO_TEST_CASE(at_a_full_table_the_neighbours_change_from_round_to_round) {
    const Job job = job_of(4, "-game dominoes -players 4");
    std::set<std::vector<std::size_t>> orders;
    for (std::int32_t round = 1; round <= 100; ++round) {
        std::set<std::size_t> first_seats;
        for (int number = 1; number <= 4; ++number) {
            first_seats.insert(*orders.insert(job.plan.tournament.seating({round, number})).first->begin());
        }
        BOOST_TEST(first_seats.size() == 4U);
    }
    BOOST_TEST(orders.size() == 24U);
}

BOOST_AUTO_TEST_CASE(random_openings_are_distinct_and_grow_when_they_run_out) {
    const Job job = job_of(2, "-game oware");
    Openings openings = test::must(Openings::load(job.plan));
    std::set<std::string> positions;
    Opening last;
    for (std::int32_t round = 1; round <= 2000; ++round) {
        last = test::must(openings.of_round(round));
        BOOST_REQUIRE(round > 500 || last.moves.size() == 4U);
        positions.insert(*test::must(begin_game(*job.plan.game, last))->position());
    }
    BOOST_TEST(positions.size() == 2000U);
    BOOST_TEST(last.moves.size() == 8U);
    BOOST_TEST((test::must(test::must(Openings::load(job.plan)).of_round(2000)) == last));
}

BOOST_AUTO_TEST_CASE(places_count_as_pairwise_results_and_a_round_as_one_sample) {
    const Job job = job_of(2, "-game dominoes -players 3 -rounds 1");
    Ledger ledger(job.plan.tournament, job.extent, [](const PlayedGame& /*game*/) { return Result<void>(); });
    test::must(ledger.add(game_of(job, {1, 2}, {3, 1, 1})));
    test::must(ledger.add(game_of(job, {1, 1}, {1, 2, 3})));
    const PairTally& pair = ledger.tally().pairs().at({0, 1});

    BOOST_TEST(join(std::array{pair.wins, pair.draws, pair.losses}) == "2 1 1");
    BOOST_TEST(pair.sample.rounds() == 1);
    BOOST_TEST(join(pair.round_counts) == "0 0 0 0 0 1 0 0 0");
    BOOST_TEST(ledger.is_finished());
}

BOOST_AUTO_TEST_CASE(the_sprt_reads_no_further_than_the_first_missing_game) {
    const Job job = job_of(2, "-rounds 100 -sprt elo0=0 elo1=100");
    Ledger ledger(job.plan.tournament, job.extent, [](const PlayedGame& /*game*/) { return Result<void>(); });
    for (std::int32_t round = 100; round >= 1; --round) {
        test::must(ledger.add(game_of(job, {round, 1}, {1, 2})));
        test::must(round == 3 ? Result<void>() : ledger.add(game_of(job, {round, 2}, {2, 1})));
    }
    test::must(ledger.close());

    BOOST_TEST(ledger.llr_history().size() == 2U);
    BOOST_TEST(ledger.tally().games() == 199);
    BOOST_TEST(join(ledger.tally().pairs().at({0, 1}).round_counts) == "0 0 0 0 99");
}

BOOST_AUTO_TEST_CASE(games_are_still_counted_when_the_pgn_cannot_be_written) {
    const Job job = job_of(2, "-rounds 5");
    Ledger ledger(job.plan.tournament, job.extent,
                  [](const PlayedGame& /*game*/) { return fail(errors::bad_file, "the disk is full"); });
    test::must(ledger.add(game_of(job, {2, 1}, {1, 2})));
    test::must(ledger.add(game_of(job, {4, 1}, {1, 2})));

    BOOST_TEST(test::code_of(ledger.close()) == "bad_file");
    BOOST_TEST(ledger.tally().pairs().at({0, 1}).sample.rounds() == 2);
}

BOOST_AUTO_TEST_CASE(a_clock_gains_its_increment_and_its_next_period) {
    SeatTimer timer(job_of(2, "-each tc=2/1:30+0.5 timemargin=20").plan.entrants[0].limits);
    BOOST_TEST(timer.spend(10s));
    BOOST_TEST(timer.reading().time->count() == 80'500);
    BOOST_TEST(timer.go().moves_to_go.value() == 1);
    BOOST_TEST(!timer.spend(80'521ms));
    BOOST_TEST(timer.spend(80'520ms));
    BOOST_TEST(timer.reading().time->count() == 90'500);
}

BOOST_AUTO_TEST_CASE(a_two_sided_resignation_needs_both_engines_to_agree) {
    Adjudicator judge(job_of(2, "-resign movecount=2 score=300 twosided=true").plan.adjudication, 2);
    std::int64_t plies = 0;
    for (const int score : {-300, 0, -400, 300, -500}) {
        BOOST_TEST(!judge.after_move(seat_at(plies % 2), score, plies + 1));
        ++plies;
    }
    BOOST_TEST(judge.after_move(Seat::p2, 500, 6).value().result() == "p2win");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::match
