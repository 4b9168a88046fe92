#include "search/permits.hpp"

#include <algorithm>
#include <deque>
#include <thread>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "search/pacer.hpp"

namespace parlour::search {
using namespace std::chrono_literals;

BOOST_AUTO_TEST_SUITE(permits)

BOOST_AUTO_TEST_CASE(the_least_served_goes_first_and_the_others_still_have_turns) {
    PermitPool pool(1);
    std::vector<Duration> served{50ms, 40ms, 30ms, 0ms};
    std::deque<PermitPool::Ticket> tickets;
    for (const Duration time : served) {
        tickets.emplace_back(pool, time);
    }
    std::string turns;
    while (turns.size() < 16) {
        const auto holder =
            std::ranges::find_if(tickets, [](auto& ticket) { return ticket.wait_until({}, {}); });
        const auto index = holder - tickets.begin();
        turns += "abc*"[index];
        holder->requeue(served.at(index) += 1ms);
    }
    BOOST_TEST(turns == "a**b***c***a***b");
}

BOOST_AUTO_TEST_CASE(a_ticket_gives_up_its_permit_or_its_place_when_it_ends) {
    PermitPool pool(1);
    std::optional<PermitPool::Ticket> holder(std::in_place, pool, 0ms);
    std::optional<PermitPool::Ticket> leaver(std::in_place, pool, 0ms);
    PermitPool::Ticket last(pool, 0ms);
    leaver.reset();
    BOOST_TEST((pool.is_wanted() && !last.wait_until({}, {})));
    holder.reset();
    BOOST_TEST((!pool.is_wanted() && last.wait_until({}, {})));
}

BOOST_AUTO_TEST_CASE(a_search_with_a_limit_does_not_wait_for_every_infinite_one) {
    constexpr int hogs = 40;
    constexpr int rounds = 5;
    PermitPool pool(1);
    std::atomic<int> hog_turns = 0;
    std::atomic<const Control*> last = nullptr;
    const auto begins_turn = [&last](const Control& control) { return last.exchange(&control) != &control; };

    Control limited({.depth = 1}, &pool);
    std::deque<Control> controls;
    std::vector<std::jthread> threads;
    threads.reserve(hogs);
    Pacer pacer(limited);
    for (int hog = 0; hog < hogs; ++hog) {
        threads.emplace_back([&, &control = controls.emplace_back(Limits{.infinite = true}, &pool)] {
            for (Pacer own(control); own.count();) {
                hog_turns += begins_turn(control) ? 1 : 0;
            }
        });
    }
    for (int round = 0; round <= rounds && pacer.count();) {
        round += begins_turn(limited) ? 1 : 0;
    }
    BOOST_TEST(hog_turns.load() >= rounds);
    BOOST_TEST(hog_turns.load() < 4 * rounds);
    std::ranges::for_each(controls, &Control::stop);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::search
