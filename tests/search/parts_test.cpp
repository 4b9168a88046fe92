#include <array>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "players/oware/evaluator.hpp"
#include "search/evaluation_cache.hpp"
#include "search/limits.hpp"
#include "search/ordering.hpp"
#include "search/path.hpp"
#include "search/pruning.hpp"
#include "search/ranked_moves.hpp"
#include "search/stride.hpp"
#include "search/transposition_table.hpp"

namespace parlour::search {
using namespace std::chrono_literals;

BOOST_AUTO_TEST_SUITE(search_parts)

BOOST_AUTO_TEST_CASE(a_full_bucket_gives_up_its_shallowest_or_oldest_entry) {
    std::array<TranspositionTable::Bucket, 1> memory{};
    const TranspositionTable table(std::as_writable_bytes(std::span(memory)), 0);
    for (const int key : {1, 2, 3, 4, 5}) {
        table.store(key,
                    {.move = 9, .depth = static_cast<std::uint8_t>(key == 2 ? 1 : 6), .bound = Bound::lower});
    }
    BOOST_TEST(table.find(1).move == 9);
    BOOST_TEST(table.find(2).move == 0);
    BOOST_TEST(table.find(5).move == 9);

    const TranspositionTable later(std::as_writable_bytes(std::span(memory)), 2);
    later.store(6, {.move = 7, .depth = 1, .bound = Bound::lower});
    later.store(7, {.move = 8, .depth = 1, .bound = Bound::lower});
    BOOST_TEST(later.find(6).move == 7);
    BOOST_TEST(later.find(7).move == 8);
}

BOOST_AUTO_TEST_CASE(a_stored_mate_is_counted_from_where_it_is_found_again) {
    BOOST_TEST(Entry{.score = Entry::to_stored(mate - 9, {4})}.score_at({2}).value == (mate - 7).value);
    BOOST_TEST(Entry{.score = Entry::to_stored(-mate + 9, {4})}.score_at({6}).value == (-mate + 11).value);
    BOOST_TEST(Entry{.score = Entry::to_stored({250}, {4})}.score_at({6}).value == 250);
}

BOOST_AUTO_TEST_CASE(one_occurrence_before_the_root_is_not_yet_a_cycle) {
    const std::array<std::uint64_t, 4> keys{11, 12, 13, 14};
    Path path({keys, 3});
    BOOST_TEST((path.recurrence(11, 4) == Recurrence::none));
    BOOST_TEST((Path({keys, 2}).recurrence(11, 4) == Recurrence::ends_game));
    for (const int key : {11, 22, 23, 24}) {
        path.push(key);
    }
    BOOST_TEST((path.recurrence(11, 8) == Recurrence::ends_game));
    BOOST_TEST((path.recurrence(11, 4) == Recurrence::circles));
}

BOOST_AUTO_TEST_CASE(ranked_moves_come_out_sorted) {
    Random random(1);
    for (std::size_t size = 0; size <= 40; ++size) {
        std::vector<std::uint32_t> moves;
        for (std::size_t code = 1; code <= size; ++code) {
            moves.push_back(
                RankedMove::of(static_cast<MoveCode>(code), static_cast<int>(random.below(4)) * 0x5555).bits);
        }
        RankedMoves<40> ranked;
        ranked.fill(moves, [](std::uint32_t bits) { return RankedMove{bits}; });
        std::vector<std::uint32_t> picked;
        while (const RankedMove move = ranked.next()) {
            picked.push_back(move.bits);
        }
        std::ranges::sort(moves, std::greater());
        BOOST_TEST(picked == moves);
    }
}

namespace {

/// Oware's order of moves, as a game with many would give it.
struct OneByOne : oware::Evaluator<portable::Cpu> {
    using Children = void;

    using Evaluator::Evaluator;

    static auto urgency_in(const Position& position) {
        return [&position](oware::Move move) { return position.sow(move).gain(); };
    }
};

/// The legal moves, and then the captures.
template <typename MoveOrdering>
std::vector<std::uint32_t> ranked_by(const MoveOrdering& ordering, const oware::Position& position,
                                     MoveCode tried, Ply ply) {
    const typename MoveOrdering::Children children(position);
    std::array<typename MoveOrdering::Ranked, 2> lists;
    ordering.rank_legal(lists[0], children, tried, ply);
    ordering.rank_captures(lists[1], children, ply);
    std::vector<std::uint32_t> picked;
    for (auto& list : lists) {
        while (const RankedMove move = list.next()) {
            picked.push_back(move.bits);
        }
        picked.push_back(0);
    }
    return picked;
}

}  // namespace

BOOST_AUTO_TEST_CASE(few_moves_are_ranked_at_once_as_they_would_be_one_by_one) {
    using AtOnce = oware::Evaluator<portable::Cpu>;
    static_assert(HasFewMoves<AtOnce> && !HasFewMoves<OneByOne>);
    Ordering<AtOnce, AtOnce::continuations> at_once;
    Ordering<OneByOne, AtOnce::continuations> one_by_one;
    Random random(1);
    oware::Position position;
    for (int turn = 0; turn < 2000; ++turn) {
        const Ply ply{turn % 3};
        const auto tried = static_cast<MoveCode>(random.below(oware::houses_per_row + 1));
        BOOST_TEST_REQUIRE(ranked_by(at_once, position, tried, ply) ==
                           ranked_by(one_by_one, position, tried, ply));

        const oware::Move move = random.pick(position.moves());
        const auto teach = [&](auto& ordering) {
            ordering.learn(position, position.moves(), {1 + turn % 5}, ply);
            ordering.follow(move.code(), ply);
        };
        teach(at_once);
        teach(one_by_one);
        const oware::Position next = position.after(move);
        position = next.verdict() ? oware::Position() : next;
    }
}

BOOST_AUTO_TEST_CASE(a_clock_never_runs_out_even_if_every_move_takes_its_most) {
    for (const auto increment : {0ms, 10ms, 5000ms}) {
        TimeControl clock{.remaining = 1s, .increment = increment, .overhead = 10ms};
        for (int move = 0; move < 500; ++move) {
            const TimeBudget budget = budget_for(clock);
            BOOST_REQUIRE(budget.target <= budget.most);
            clock.remaining -= budget.most;
            BOOST_REQUIRE(clock.remaining > clock.overhead);
            clock.remaining += increment;
        }
    }
    BOOST_TEST(budget_for({.remaining = -5s, .increment = 1s}).most.count() == 0);
    BOOST_TEST(
        (budget_for({.remaining = 10s, .moves_to_go = 1}).target > budget_for({.remaining = 10s}).most));
}

BOOST_AUTO_TEST_CASE(a_margin_grows_with_the_doubt_and_with_the_lead) {
    constexpr Margin margin{.base = 20, .per_ply = 10};
    const auto width = [margin](Pruning pruning, int doubt, int beta = 0) {
        return Margins(pruning).width_of(margin, {2}, doubt, {beta});
    };
    BOOST_TEST(width({}, Evaluation::most_doubt, 500) == 40);
    BOOST_TEST(width({.doubt_percent = 100}, Evaluation::doubling) == 80);
    BOOST_TEST(width({.doubt_percent = 50}, -2 * Evaluation::doubling) == 20);
    BOOST_TEST(width({.doubt_percent = 200}, Evaluation::least_doubt) == 0);
    BOOST_TEST(width({.doubt_percent = 200}, Evaluation::most_doubt) == 40 << 6);
    BOOST_TEST(width({.lead_percent = 10}, 0, -500) == 90);
}

BOOST_AUTO_TEST_CASE(an_evaluation_comes_back_from_the_cache_with_its_signs) {
    EvaluationCache<16> cache;
    cache.store(mix(1), {-15'000, Evaluation::least_doubt});
    BOOST_TEST(cache.find(mix(1)).value().score == -15'000);
    BOOST_TEST(cache.find(mix(1)).value().doubt == Evaluation::least_doubt);
    BOOST_TEST(!cache.find(mix(1) ^ std::uint64_t{1} << 40));
}

BOOST_AUTO_TEST_CASE(a_stride_lengthens_with_the_depth_up_to_a_limit) {
    BOOST_TEST(Stride().after({90}).value == 91);
    BOOST_TEST(Stride{.percent = 25}.after({3}).value == 4);
    BOOST_TEST(Stride{.percent = 25}.after({8}).value == 11);
    BOOST_TEST(Stride{.percent = 25}.after({90}).value == 96);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::search
