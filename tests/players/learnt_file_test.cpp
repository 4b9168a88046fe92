#include "players/learnt_file.hpp"

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/support/results.hpp"

namespace parlour::players {
namespace {

std::string small_book() {
    return LearntFile{{"abapa", "abapa cycle=nobody"}, "0123456789abcdef"}.bytes(LearntKind::book("oware"));
}

std::string refusal_of(const std::string& bytes, const LearntKind& kind = LearntKind::book("oware")) {
    return LearntFile::read(bytes, kind).error().message;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(learnt_files)

BOOST_AUTO_TEST_CASE(a_file_is_for_exactly_the_rules_that_it_names) {
    const std::string bytes = small_book();
    const LearntFile file = test::must(LearntFile::read(bytes, LearntKind::book("oware")));
    BOOST_TEST(file.body == "0123456789abcdef");
    const auto is_for = [&file](std::string_view settings) {
        const GameType& game = *test::must(find_game("oware"));
        return file.is_for(test::must(RuleSet::of(game, test::must(with_settings(game, {}, settings)))));
    };
    BOOST_TEST(is_for(""));
    BOOST_TEST(is_for("cycle=nobody"));
    BOOST_TEST(is_for("repetitions=2"));
    BOOST_TEST(!is_for("grand_slam=illegal"));
    BOOST_TEST(!is_for("grand_slam=captures"));
}

BOOST_AUTO_TEST_CASE(a_wrong_file_is_refused_with_the_cause) {
    std::string bytes = small_book();
    BOOST_TEST(refusal_of(bytes, LearntKind::book("merrills")) == "it is not a book for merrills");
    BOOST_TEST(refusal_of("") == "it is not a book for oware");
    BOOST_TEST(refusal_of(bytes.substr(0, bytes.size() - 8)) == "it is cut short or damaged");
    BOOST_TEST(refusal_of(bytes.substr(0, 100)) == "it is cut short or damaged");
    bytes.replace(bytes.find("book 1"), 6, "book 9");
    BOOST_TEST(refusal_of(bytes) == "its format is version '9', and this program reads version 1");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::players
