#include "base/random.hpp"

#include <array>
#include <map>

#include <boost/test/unit_test.hpp>

namespace parlour {
BOOST_AUTO_TEST_SUITE(random_numbers)

BOOST_AUTO_TEST_CASE(the_sequence_is_splitmix64) {
    Random random(1234567);
    BOOST_TEST(random.next() == 6457827717110365317U);
    BOOST_TEST(random.next() == 3203168211198807973U);
}

BOOST_AUTO_TEST_CASE(a_shuffle_makes_each_order_equally_often) {
    Random random(1);
    std::map<std::array<int, 3>, int> counts;
    for (int trial = 0; trial < 6000; ++trial) {
        std::array items{1, 2, 3};
        random.shuffle(items);
        ++counts[items];
    }
    BOOST_TEST(counts.size() == 6U);
    for (const auto& [order, count] : counts) {
        BOOST_TEST(std::abs(count - 1000) < 100);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
