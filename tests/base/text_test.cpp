#include "base/text.hpp"

#include <boost/test/unit_test.hpp>

namespace parlour {
BOOST_AUTO_TEST_SUITE(text)

BOOST_AUTO_TEST_CASE(words_are_split_at_any_white_space) {
    BOOST_TEST(join(split_words(" go\tdepth  3\r"), "|") == "go|depth|3");
    BOOST_TEST(split_words(" \t").empty());
}

BOOST_AUTO_TEST_CASE(empty_fields_are_kept) {
    BOOST_TEST(join(split(",a,,b,", ','), "|") == "|a||b|");
}

BOOST_AUTO_TEST_CASE(a_number_must_be_whole_and_in_range) {
    BOOST_TEST(parse_integer<int>("-12").value() == -12);
    for (const char* bad : {"", "12x", " 1", "1.5", "99999999999"}) {
        BOOST_TEST(!parse_integer<int>(bad), bad);
    }
    BOOST_TEST(!parse_integer("6", 0, 5));
}

BOOST_AUTO_TEST_CASE(control_characters_and_broken_utf8_are_replaced) {
    BOOST_TEST(printable("Aualé 五 🁣") == "Aualé 五 🁣");
    BOOST_TEST(printable("a\x1b[2J\r\n\x7f") == "a?[2J???");
    BOOST_TEST(printable("\xc2\x9b \xff \xc0\x8a \xe4\xba") == "?? ? ?? ??");
    BOOST_TEST(quote(std::string(200, 'x')) == "'" + std::string(80, 'x') + "...'");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
