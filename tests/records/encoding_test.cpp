#include <boost/test/unit_test.hpp>

#include "records/text/plain_text.hpp"
#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

std::string in_utf16(std::u16string_view text, bool is_big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(is_big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(is_big_endian ? unit : unit >> 8);
    }
    return bytes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(encoding)

BOOST_AUTO_TEST_CASE(bytes_become_utf8_with_one_line_ending) {
    const auto decoded = [](std::string_view bytes) { return test::must(plain_text(bytes, "f")); };
    BOOST_TEST(decoded("é\r\n\r\r\n\n") == "é\n\n\n\n");
    BOOST_TEST(decoded("\xE9 \xC3") == "é Ã");
    BOOST_TEST(decoded(in_utf16(u"\uFEFFé🁣\r\n", false)) == "é🁣\n");
    BOOST_TEST(decoded("") == "");
}

BOOST_AUTO_TEST_CASE(any_encoding_gives_the_same_names) {
    const std::u16string wide = u"\uFEFF[White “René Cœur”]\r\n\r\nd2 0–1\r\n";
    for (const std::string& bytes :
         {std::string("[White \223Ren\351 C\234ur\224]\r\n\r\nd2 0\2261\r\n"), in_utf16(wide, false),
          in_utf16(wide, true), std::string("\uFEFF[White \"René Cœur\"]\rd2 0-1")}) {
        BOOST_TEST(summary(bytes) == "merrills: d2: p2win stated");
        BOOST_TEST(read_one(bytes).details.players.at(0) == "René Cœur");
    }
}

BOOST_AUTO_TEST_CASE(utf16_needs_its_byte_order_mark) {
    for (const bool is_big_endian : {false, true}) {
        BOOST_TEST(summary(in_utf16(u"1. d2 d6", is_big_endian)) ==
                   "bad_file: f: it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8");
    }
}

BOOST_AUTO_TEST_CASE(look_alikes_are_read_as_what_they_look_like) {
    for (const char* text : {"１．\u3000ｄ２ ｄ６ ½﹘½", "\u200F1.\u2009d2\u200E \u2066d6\u2069 1/2\u22121/2",
                             "［Result ＂½-½＂］\nd2 ｛a\nb｝ d6 ½‐½", "[Result «½-½»]\nd2‼ d6± 1/2-1/2"}) {
        BOOST_TEST(summary(text) == "merrills: d2 d6: draw stated");
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
