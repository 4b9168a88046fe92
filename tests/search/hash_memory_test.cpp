#include "search/hash_memory.hpp"

#include <algorithm>
#include <optional>
#include <thread>
#include <vector>

#include <sys/mman.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>

#include "search/transposition_table.hpp"

namespace parlour::search {
namespace {

std::size_t resident_megabytes(std::span<std::byte> bytes) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    std::vector<unsigned char> pages(bytes.size() / page);
    BOOST_REQUIRE(mincore(bytes.data(), bytes.size(), pages.data()) == 0);
    return std::ranges::count(pages, 1) * page / megabyte;
}

void store_keys(TranspositionTable table, std::uint64_t first, std::uint64_t end) {
    for (std::uint64_t number = first; number < end; ++number) {
        table.store(mix(number + 1), {.move = 1, .depth = 1, .bound = Bound::lower});
    }
}

/// Of every hundredth key below `end`.
std::uint64_t percent_found(TranspositionTable table, std::uint64_t end) {
    std::uint64_t found = 0;
    for (std::uint64_t number = 0; number < end; number += 100) {
        found += table.find(mix(number + 1)).move;
    }
    return found * 100 * 100 / end;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hash_memory)

BOOST_AUTO_TEST_CASE(it_keeps_to_its_budget_and_gives_back) {
    MemoryBudget budget(20);
    std::optional<HashMemory> first(std::in_place, 16, budget);
    const HashMemory second(16, budget);
    BOOST_TEST(second.megabytes() == 4U);
    BOOST_TEST(HashMemory(16, budget).bytes().empty());
    first.reset();
    BOOST_TEST(HashMemory(64, budget).megabytes() == 16U);
}

BOOST_AUTO_TEST_CASE(only_as_many_idle_tables_are_taken_as_are_needed_the_oldest_first) {
    MemoryBudget budget(96);
    HashMemory busy(32, budget);
    HashMemory recent(32, budget);
    HashMemory old(32, budget);
    BOOST_TEST(budget.is_spent());
    old.set_idle();
    recent.set_idle();
    const HashMemory newcomer(20, budget);
    BOOST_TEST(newcomer.megabytes() == 20U);
    BOOST_TEST((!old.resume() && old.bytes().empty()));
    BOOST_TEST((recent.resume() && recent.megabytes() == 32U));
    BOOST_TEST(HashMemory(96, budget).megabytes() == 12U);
    BOOST_TEST(busy.megabytes() == 32U);
}

BOOST_AUTO_TEST_CASE(a_short_search_touches_little_of_a_large_table) {
    MemoryBudget budget(1024);
    const HashMemory memory(1024, budget);
    store_keys({memory.bytes(), 0}, 0, 5'000);
    BOOST_TEST(resident_megabytes(memory.bytes()) <= 4U);
}

BOOST_AUTO_TEST_CASE(a_large_table_spreads_over_all_its_memory_and_keeps_its_entries) {
    constexpr std::uint64_t keys = 1'000'000;
    MemoryBudget budget(40);
    const HashMemory memory(40, budget);
    const TranspositionTable table(memory.bytes(), 0);
    {
        const std::jthread other(store_keys, table, 0, keys / 2);
        store_keys(table, keys / 2, keys);
    }
    BOOST_TEST(resident_megabytes(memory.bytes()) == 40U);
    const TranspositionTable later(memory.bytes(), 1);
    BOOST_TEST(percent_found(later, keys) >= 93U);
    BOOST_TEST((table.hashfull() > 300 && table.hashfull() < 430), table.hashfull());
    BOOST_TEST(later.hashfull() == 0);
}

BOOST_AUTO_TEST_CASE(a_table_that_has_long_been_idle_is_freed) {
    search::MemoryBudget budget(8);
    search::HashMemory stale(1, budget);
    search::HashMemory fresh(2, budget);
    const search::HashMemory busy(4, budget);
    stale.set_idle();
    const search::Clock::time_point then = search::Clock::now();
    while (search::Clock::now() == then) {
    }
    fresh.set_idle();
    budget.free_idle_since(then);
    BOOST_TEST((budget.megabytes_held() == 6U && !stale.resume() && fresh.resume()));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::search
