#include <boost/test/unit_test.hpp>

#include "games/merrills/game.hpp"
#include "tests/records/summary.hpp"

namespace parlour::records {
BOOST_AUTO_TEST_SUITE(reader)

BOOST_AUTO_TEST_CASE(merrills_moves_are_read_in_every_form) {
    for (const char* text : {
             "a7 b6 d7 d6 g7xb6",
             "1. a7 b6 2. d7 d6 3. g7 xb6 *",
             "1.A7 B6\r2.D7 D6\r3.G7XB6\r",
             "1 a7 b6\n2 d7 d6\n3 g7 x b6\n",
             "1) a7, b6 2) d7, d6 3) g7×b6.",
             "\x1b[1;31ma7\x1b[0m b6 d7 d6 g7xb6",
             "a7; b6; d7; d6; g7xb6;",
             "1. a7! $1 1… b6?! {a (fine)\n\nmove} 2. d7 d6 +- ; g1\n3. g7xb6 # a1",
             "1. a7 b6 2. d7 (2. a4 {)} (2. a1 1-0) d2) d6 3. g7xb6",
             "25.12.2026\n[Event \"?\"]\na7 b6 d7 d6 g7xb6",
             "B52 Club\n\n[Event \"?\"]\na7 b6 d7 d6 g7xb6",
             "Ann vs Bob\na7 b6 d7 d6 g7xb6",
             "Club night (round 2)\n====\n\n[Event \"?\"]\n\n% a note\n\n1.\u00A0a7 b6 2. d7 d6 3. g7xb6",
             "[Event “x”] [Variant Nine Men’s Morris] 1. a7 b6 2. d7 d6 3. g7xb6",
             "[GameType \"70,0\"]\n\n1. 1 4 2.\n2\n5 3.\n3x\n4 *\n",
         }) {
        BOOST_TEST(summary(text) == "merrills: a7 b6 d7 d6 g7xb6");
    }
}

BOOST_AUTO_TEST_CASE(a_pair_of_numbered_points_is_a_move_and_not_a_score) {
    const std::string start = "[FEN \"WW..W...B.B....B..W...B. w 0 0 0 18\"]\n[Result \"1-0\"]\n\n";
    BOOST_TEST(summary(start + "1. 2-3 23-\n24 2. 1–2 1-0") == "merrills: d7-g7 d1-g1 a7-d7: p1win stated");
}

BOOST_AUTO_TEST_CASE(numbered_points_may_be_wrapped_anywhere) {
    const std::string tags = "[GameType \"70,0\"]\n\n";
    const std::string start =
        "1. 1 22 2. 2 23 3. 10 15 4. 11 14 5. 4 21 6. 6 19 7. 7 18 8. 9 16 9. 20 17x20 10. 2-3 15-24x";
    for (const std::string& moves : {start + "11 11. 10-11 1/2-1/2", start + "10 0-1"}) {
        const std::string expected = summary(tags + moves);
        BOOST_TEST(expected.starts_with("merrills: a7 a1 d7 d1 "), expected);
        const std::string with_another = expected + " | merrills: d6";
        for (std::size_t at = 1; at < moves.size(); ++at) {
            const std::string cut = moves.substr(0, at) + "\r\n" + std::string(trim(moves.substr(at)));
            BOOST_TEST(summary(cut) == expected);
            std::string folded = tags;
            for (std::size_t from = 0; from < moves.size(); from += at) {
                folded += moves.substr(from, at) + '\n';
            }
            BOOST_TEST(summary(folded.append(tags).append("1. 5")) == with_another);
        }
    }
    BOOST_TEST(summary("1. 5 1\n3 2. 2\n0 19\n3. 13").find("line 4: ply 5, 'e4'") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(oware_moves_are_read_in_every_form) {
    for (const char* text :
         {"FfBcEb", "F f B c\nE b", "1. Ff 2. Bc 3. Eb+2", "1 F f 2 B c 3 E b +2", "Ff!Bc?Eb",
          "A day out\nFfBcEb", "[South \"a\"]\n\n1. F { a bad face } f 2. B (2. A (a)) c 3. E b+2\n"}) {
        BOOST_TEST(summary(text) == "oware: F f B c E b");
    }
}

BOOST_AUTO_TEST_CASE(dominoes_draws_and_passes_may_be_left_out) {
    auto game = played("dominoes", {.rules = {.variant = "draw"}, .seed = "s"}, "");
    while (!game->outcome()) {
        test::must(game->play(game->legal_moves().front()));
    }
    const Record record = read_one("[Variant \"draw\"]\n[Seed \"s\"]\n\n" + to_lower(join(game->moves())));
    BOOST_CHECK(record.outcome() == game->outcome());
}

BOOST_AUTO_TEST_CASE(a_file_may_hold_many_games) {
    BOOST_TEST(summary("First game\n[Event \"a\"]\n\nd2 ½-½\n\nBoard 2\n[Event \"b\"]\n\nE c 3-5\n"
                       "[South \"c\"]\n\nF\n\nLast one\n\n[South \"d\"]\n[South \"e\"]\n") ==
               "merrills: d2: draw stated | oware: E c: p2win stated | oware: F | oware:  | oware: ");
    BOOST_TEST(summary("Game 1\n1. E c\n\nGame 2\n1. d2 0 – 1\nF f\n[South \"a\"]") ==
               "oware: E c | merrills: d2: p2win stated | oware: F f | oware: ");
    BOOST_TEST(summary("1. d2 d6\n2. f4\n1. a1 1-0 a4") ==
               "merrills: d2 d6 f4 | merrills: a1: p1win stated | merrills: a4");
}

BOOST_AUTO_TEST_CASE(merrills_plain_text_has_settings_offers_and_results) {
    const std::string position = "WW..W...B.B....B..W...B. b 0 0 3 21";
    const Record record =
        read_one("# saved\nposition " + position + "\nflying no\n11. ... d1-g1\noffer black\n");
    BOOST_TEST(record.game->setup().position.value() == position);
    BOOST_TEST(record.game->setup().rules.variant.value() == "no_flying");
    BOOST_CHECK(dynamic_cast<const merrills::Game&>(*record.game).draw_offer() == Seat::p2);

    BOOST_TEST(read_one("1. d2 d6\nresult black resign").game->outcome().value().result() == "p2win");
    BOOST_TEST(read_one("1. d2\nresult draw agreement").game->outcome().value().reason == "agreement");
    BOOST_TEST(summary("1. d2\nresult white timeout # flag") == "merrills: d2: p1win timeout");
}

BOOST_AUTO_TEST_CASE(oware_plain_text_has_settings_and_resignations) {
    const Record record =
        read_one("variant awari\nfirst p2\nboard 1,2,3,4,5,6,6,5,4,3,2,1,2,4\nseed 00ff\naB\nresign p2\n");
    const Setup& setup = record.game->setup();
    BOOST_TEST(setup.position.value() == "1-2-3-4-5-6-6-5-4-3-2-1-2-4-N");
    BOOST_TEST(setup.rules.variant.value() == "awari");
    BOOST_TEST(setup.seed == "00ff");
    BOOST_TEST(record.game->outcome().value().result() == "p1win");
    BOOST_TEST(summary("first p2\nc E") == "oware: c E");
}

BOOST_AUTO_TEST_CASE(ogn_that_stops_at_a_second_occurrence_is_a_cycle) {
    const std::string tags = "[FEN \"" + chase + "\"]\n";
    BOOST_TEST(summary(tags + one_lap) == "oware: " + one_lap + ": draw cycle");
    BOOST_TEST(read_one(tags + one_lap).game->setup().rules.repetitions.value() == 2);
    BOOST_TEST(!read_one(tags + one_lap + " F").outcome());
    BOOST_TEST(!read_one(tags + "[Repetitions \"3\"]\n" + one_lap).outcome());
    BOOST_TEST(!read_one("board 0,0,0,0,0,1,0,0,0,0,0,1,23,23\n" + one_lap).outcome());
}

BOOST_AUTO_TEST_CASE(what_is_odd_is_read_with_a_warning) {
    const auto warnings = [](const std::string& text) { return join(read_one(text).warnings, " | "); };
    const std::string cycle = "[FEN \"" + chase + "\"]\n[Repetitions \"2\"]\n" + one_lap;
    BOOST_TEST(warnings(cycle + " 24-24") == "");
    BOOST_TEST(warnings(cycle + "\nF f") ==
               "f, game 1, line 4: the game ended at ply 12 (cycle), so 'F' and what follows are left out");
    BOOST_TEST(warnings(cycle + " 1-0") ==
               "f, game 1, line 3: the result given is not the rules' own, which is draw (cycle)");
    BOOST_TEST(warnings("[Result \"1-0\"]\nd2") ==
               "f, game 1, line 2: the moves do not end in the result, so some may be missing");
    BOOST_TEST(warnings("d2 1-0\nSent from my phone") ==
               "f, game 1, line 2: 'Sent from my phone' is not moves, and is left out");
}

BOOST_AUTO_TEST_CASE(tag_values_are_text_and_cannot_command_a_terminal) {
    const Record record = read_one("[White \"A \"B\" C\"]\n[Black \"\x1b[2J\"]\n[Path \"C:\\games\"]\nd2");
    BOOST_TEST(join(record.details.players, "|") == "A \"B\" C|?[2J");
    BOOST_TEST(record.details.tags.find("path").value() == "C:\\games");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
