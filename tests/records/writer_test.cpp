#include "records/writer.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

std::string written(std::string_view name, const Setup& setup, std::string_view moves,
                    const Details& details = {}, RecordLayout layout = RecordLayout::native) {
    return write_record(game_called(name), *played(name, setup, moves), details, layout);
}

void check_has(const std::string& text, std::string_view part) {
    BOOST_TEST(text.find(part) != std::string::npos, part << " is not in\n" << text);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(writer)

BOOST_AUTO_TEST_CASE(merrills_is_pgn) {
    const Details details{.players = {"Ann"}, .tags = {{"Level", "3"}, {"Round", "2"}}};
    BOOST_TEST(written("merrills", {}, "a7 b6 d7 d6 g7xb6", details) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "2"]
[White "Ann"]
[Black "?"]
[Result "*"]
[Variant "Nine Men's Morris"]
[ParlourFormat "1"]
[Level "3"]

1. a7 b6 2. d7 d6 3. g7xb6 *

)");
    check_has(written("merrills", {.position = "W....................... b 8 9 0 1"}, "d2 d6"),
              "1... d2 2. d6");
}

BOOST_AUTO_TEST_CASE(oware_is_ogn_with_gains_and_stores) {
    const std::string text = written("oware", {.rules = {.repetitions = 2}, .position = chase}, one_lap);
    check_has(text, "[South \"?\"]\n[North \"?\"]\n[Result \"24-24\"]\n[Variant \"Oware Abapa\"]\n");
    check_has(text, "6. E e+1 24-24\n");
    check_has(written("oware", {}, "FfBcEb"), "\n1. F f 2. B c 3. E b+2 *\n");
    BOOST_TEST(file_extension(game_called("oware")) == ".ogn");
}

BOOST_AUTO_TEST_CASE(moves_that_ogn_rules_forbid_stand_in_a_comment) {
    const std::string text = written("oware", {.position = chase}, one_lap + " F f A");
    check_has(text, "6. E e {[%more 7. F f 8. A]} *");
    BOOST_TEST(read_one(text).game->moves().size() == 15U);
    check_has(written("oware", {.position = chase}, one_lap + " F", {}, RecordLayout::pgn), "6. E e 7. F *");
}

BOOST_AUTO_TEST_CASE(every_two_seat_game_can_be_rated) {
    const Details forfeit{{"a", "b"}, {}, Outcome::of_two_seats(Seat::p1, Verdict::loss, "crash")};
    for (const GameType& type : game_types()) {
        const std::string text = written(type.name, {}, "", forfeit, RecordLayout::pgn);
        check_has(text, "[White \"a\"]\n[Black \"b\"]\n[Result \"0-1\"]\n");
        check_has(text, "[Reason \"crash\"]");
    }
}

BOOST_AUTO_TEST_CASE(tags_stay_text_and_cannot_restate_the_game) {
    const Details details{.players = {"a\"]\n[Result \"1-0", "<script>\\"},
                          .tags = {{"result", "1-0"}, {"FEN", "x"}, {"my tag]", "=1"}}};
    const std::string text = written("merrills", {}, "d2", details);
    check_has(text, R"([White "a\"]?[Result \"1-0"])");
    check_has(text, R"([Black "<script>\\"])");
    check_has(text, R"([my_tag_ "=1"])");
    BOOST_TEST(summary(text) == "merrills: d2");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
