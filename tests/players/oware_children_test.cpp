#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <boost/test/unit_test.hpp>

#include "base/cpu.hpp"
#include "base/random.hpp"
#include "games/oware/notation.hpp"
#include "players/oware/children.hpp"

namespace parlour::oware {
namespace {

/// The seeds lie in a few heaps, or thinly, so that laps, long runs and grand slams are all common.
Position any_position(Random& random) {
    std::array rows{Row{.houses = {}}, Row{.houses = {}}};
    int left = total_seeds;
    for (auto heaps = random.below(16); heaps > 0; --heaps) {
        const int most = random.below(6) == 0 ? left : std::min(left, 2);
        const auto seeds = static_cast<int>(random.below(most + 1));
        rows[random.below(2)].houses[random.below(houses_per_row)] += seeds;
        left -= seeds;
    }
    rows[0].store = static_cast<int>(random.below(left + 1));
    rows[1].store = left - rows[0].store;
    return Position({static_cast<GrandSlam>(random.below(3)), static_cast<CycleSeeds>(random.below(2))},
                    rows[0], rows[1], seat_at(random.below(2)), static_cast<int>(random.below(100)));
}

struct Child {
    Position position;
    std::uint64_t key;
    int urgency;

    bool operator==(const Child&) const = default;
};

template <typename Cpu>
struct Parent {
    BasicPosition<Cpu> position;

    Child child(Move move) const {
        const Children<Cpu> children(position);
        const auto [next, key] = children.after(move);
        return {Position(next), key, children.urgency_of(move)};
    }
};

void check_child(const Position& position, Move move) {
    const Position wanted = position.after(move);
    for (const InstructionSet set : instruction_sets()) {
        const Child child = with_widest_cpu(set, [&]<typename Cpu>(Cpu /*cpu*/) {
            const Parent<Cpu> parent{BasicPosition<Cpu>(position)};
            return Cpu::template run<&Parent<Cpu>::child>(parent, move);
        });
        if (child != Child{wanted, wanted.key(), position.sow(move).gain()}) {
            BOOST_FAIL(name_of(set) << " is wrong from house " << move.house() << " of "
                                    << to_text(position));
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(oware_children)

BOOST_AUTO_TEST_CASE(every_instruction_set_makes_the_children_that_the_rules_do) {
    Random random(1);
    int long_runs = 0;
    int slams_taken = 0;
    int slams_voided = 0;
    int laps_that_capture = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        const Position position = any_position(random);
        for (int house = 0; house < houses_per_row; ++house) {
            const Move move = Move::from_house(house);
            check_child(position, move);
            const Position::Sown sown = position.sow(move);
            long_runs += std::popcount(sown.captured) >= 3 ? 1 : 0;
            (sown.captured != 0 ? slams_taken : slams_voided) += sown.is_grand_slam ? 1 : 0;
            laps_that_capture += sown.captured != 0 && position.seeds_in(move) >= 2 * houses_per_row ? 1 : 0;
        }
    }
    BOOST_TEST(std::min({long_runs, slams_taken, slams_voided, laps_that_capture}) >= 10);
}

BOOST_AUTO_TEST_CASE(a_run_can_take_the_whole_row) {
    const Position position({GrandSlam::captures, CycleSeeds::own},
                            {.houses = {0, 0, 0, 0, 0, 6}, .store = 15},
                            {.houses = {2, 2, 2, 2, 2, 2}, .store = 15});
    BOOST_TEST(position.sow(Move::from_house(5)).gain() == 18);
    check_child(position, Move::from_house(5));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour::oware
