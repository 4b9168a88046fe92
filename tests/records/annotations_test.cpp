#include <boost/test/unit_test.hpp>

#include "records/writer.hpp"
#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

std::string saved(const Record& record, RecordLayout layout = RecordLayout::native) {
    return write_record(*record.type, *record.game, record.details, layout);
}

/// The moves of a record after a load and a save, on one line. A second load and save must change nothing.
std::string resaved(std::string_view text, RecordLayout layout = RecordLayout::native) {
    const std::string once = saved(read_one(text), layout);
    BOOST_TEST(saved(read_one(once), layout) == once);
    return join(split_words(once.substr(once.find("\n\n"))));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(annotations)

BOOST_AUTO_TEST_CASE(comments_glyphs_and_variations_are_plain_data) {
    const Annotations expected{
        {0, {.comment = "Before"}},
        {1, {.nags = {5, 14}, .comment = "one two"}},
        {2,
         {.variations = {{{"f4", "b4"}, {{0, {.comment = "or"}}, {2, {.variations = {{{"a1"}}}}}}},
                         {{"g7"}}}}}};
    const std::string text = "{Before} 1. d2!? $14 {one} ; two\nd6 ({or} 1... F4 2. b4 (2. a1)) (g7) 2. f4 *";
    BOOST_CHECK(read_one(text).details.annotations == expected);
    BOOST_TEST(resaved(text) ==
               "{Before} 1. d2!? $14 {one two} d6 ({or} 1... f4 2. b4 (2. a1)) (1... g7) 2. f4 *");
}

BOOST_AUTO_TEST_CASE(a_comment_keeps_its_own_spelling_and_its_own_game) {
    BOOST_TEST(resaved("d2 {½ — “so”\n（×）…} d6 # a – b") == "1. d2 {½ — “so” （×）…} d6 {a – b} *");
    BOOST_TEST(resaved("a7 b6 d7 d6 g7! {mill} xb6 +- 1-0 Black gave up") ==
               "1. a7 b6 2. d7 d6 3. g7xb6! $18 {mill Black gave up} 1-0");
    const auto games =
        test::must(read_records("d2 1-0\n{last}\n\n{first}\n[Round \"2\"]\nd6 *\n\n{end}", "f"));
    BOOST_CHECK((games.at(0).details.annotations == Annotations{{1, {.comment = "last"}}}));
    BOOST_CHECK(
        (games.at(1).details.annotations == Annotations{{0, {.comment = "first"}}, {1, {.comment = "end"}}}));
}

BOOST_AUTO_TEST_CASE(a_variation_that_cannot_be_played_is_kept_as_a_comment) {
    BOOST_TEST(resaved("d2 (too slow) d6 (d2 {taken}) f4 (12) $300") ==
               "1. d2 {(too slow)} d6 {(d2 [taken])} 2. f4 {(12) $300} *");
    BOOST_TEST(resaved("1. d2 (1... d6) d6 (2. f4)") == "1. d2 {(1... d6)} d6 {(2. f4)} *");
    BOOST_TEST(resaved("1. d2 (1. d6 (no way))") == "1. d2 (1. d6 {(no way)}) *");
}

BOOST_AUTO_TEST_CASE(beyond_the_limits_variations_are_kept_as_text) {
    constexpr int depth = 1000;
    const std::string deep = "d2 " + join(std::vector<std::string>(depth, "(d6")) + std::string(depth, ')');
    BOOST_TEST(std::ranges::count(resaved(deep), '(') == depth);
    int nesting = 0;
    const Record record = read_one(deep);
    for (const Annotation* at = &record.details.annotations.at(1); !at->variations.empty(); ++nesting) {
        at = &at->variations.front().annotations.at(1);
    }
    BOOST_TEST(nesting == 100);
}

BOOST_AUTO_TEST_CASE(a_comment_cannot_leave_its_braces) {
    for (const char* comment : {"} d6 {", "\n\n[Event \"x\"]\n} E", "[%more F f]", "[%ply 1 (d6)]",
                                "\x1b[2J}", "[\u200B%more F f]", "[%ply\n1 !]"}) {
        for (const GameType& type : game_types()) {
            const auto game = played(type.name, {}, "");
            test::must(game->play(game->legal_moves().front()));
            const Details details{.annotations = {{0, {.comment = comment}}, {1, {.comment = comment}}}};
            const Record copy = read_one(write_record(type, *game, details));
            BOOST_CHECK(copy.game->moves() == game->moves());
            for (const auto& [ply, annotation] : copy.details.annotations) {
                BOOST_CHECK(annotation == Annotation{.comment = printable(annotation.comment)});
            }
            BOOST_TEST(copy.details.annotations.size() == 2U);
        }
    }
}

BOOST_AUTO_TEST_CASE(ogn_hides_in_a_comment_what_auale_would_refuse) {
    const std::string text = "{Hello} 1. F (1. A {fine}) f 2. B (2. A (2. C {<x>})) c";
    BOOST_TEST(resaved(text) == R"(1. F {[%ply 0 <Hello>]} (1. A {fine}) 1... f 2. B )"
                                R"({[%ply 3 (2. A (2. C <\3Cx\3E>))]} c *)");
    BOOST_TEST(resaved(text, RecordLayout::pgn) ==
               "{Hello} 1. F (1. A {fine}) 1... f 2. B (2. A (2. C {<x>})) 2... c *");
    BOOST_TEST(resaved("[South \"One\"]\n{a :)}") == R"(({[%ply 0 <a :\29>]}) *)");
    BOOST_TEST(resaved("[FEN \"" + chase + "\"]\n" + one_lap + " {again} F! f {[%clk 1]}")
                   .ends_with(R"(6. E e {[%more 7. F f] [%ply 13 !] [%ply 14 <[%clk 1\5D>] again} *)"));
}

BOOST_AUTO_TEST_CASE(hidden_moves_give_way_to_moves_that_auale_added) {
    BOOST_TEST(resaved("[South \"One\"]\n1. F f { [%more 2. B c] } 2. C") == "1. F f 2. C (2. B c) *");
}

BOOST_AUTO_TEST_CASE(unknown_tags_are_kept) {
    const std::string text =
        saved(read_one("[TimeControl \"300+3\"]\n[Annotator \"?\"]\n[Players \"One, Two\"]\n[Termination "
                       "\"time forfeit\"]\nd2 0-1"));
    BOOST_TEST(text.find("[TimeControl \"300+3\"]\n[Annotator \"?\"]\n[Players \"One, Two\"]\n"
                         "[Termination \"time forfeit\"]\n") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
