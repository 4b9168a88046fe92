#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "records/writer.hpp"
#include "tests/records/summary.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::records {
namespace {

std::string warnings_of(std::string_view text) {
    return join(read_one(text).warnings, " | ");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(cases)

BOOST_DATA_TEST_CASE(each_file_reads_as_expected, test::read_vectors("cases/expected.tsv"), row) {
    const auto records = load_records(test::data_path("cases/" + row["file"]));
    if (row["games"] == "refused" || row["games"] == "flagged") {
        BOOST_TEST((!records || (row["games"] == "flagged" && !records->front().warnings.empty())),
                   row["file"]);
        return;
    }
    BOOST_TEST_REQUIRE(static_cast<bool>(records), row["file"]);
    std::vector<std::string> games;
    for (const Record& record : *records) {
        const auto outcome = record.outcome();
        games.push_back(fmt::format("{}|{}|{}", record.game->moves().size(), record.game->position().value(),
                                    outcome ? outcome->result() : "none"));
    }
    BOOST_TEST(join(games, ";") == row["games"]);
}

BOOST_AUTO_TEST_CASE(what_surrounds_a_game_does_no_harm) {
    for (const char* text : {
             "a7 b6 d7 d6 g7xb6\nWhat now?\nresult unclear, maybe d2 or f4",
             "a7 b6 d7 d6 g7xb6 *\ngg\n-- \nOne",
             "```pgn\na7 b6 d7 d6 g7xb6\n```",
             "One wrote:\n> > 1. a7 b6 {so\n> > far} 2. d7 d6\n>> 3. g7xb6",
             "[Event \"a long\nname\"] [Site \"C:\\\"] [\nRound \"1\"\n]\na7 b6 d7 d6 g7xb6",
             "[Teams \"Red and Blue\"]\n[Target \"a win\"]\n[Reserve \"Three\"]\na7 b6 d7 d6 g7xb6",
             "1. a7\n1. b6\n2. d7\n2. d6\n3. g7xb6",
             "\"move\";\"white\";\"black\"\n\"1\";\"a7\";\"b6\"\n\"2\";\"d7\";\"d6\"\n\"3\";\"g7xb6\";\"\"",
             "1: a7 b6 2: d7 d6 3: g7xb6",
             "Turn;White;Black\n1;a7;b6;a quiet start\n2 ; d7 ; d6\n3;g7xb6;;",
             ("Turn\tWhite\tBlack\n1\tPlace to a7\tPlace to b6\n2\tPlace to d7\tPlace to d6\n"
              "3\tPlace to g7, take b6\nQuick Jump"),
         }) {
        BOOST_TEST(summary(text) == "merrills: a7 b6 d7 d6 g7xb6");
    }
    BOOST_TEST(summary("[FEN \"WW..W...B.B....B..W...B. w 0 0 0 18\"]\n1\td7 -> g7\td1 -> g1") ==
               "merrills: d7-g7 d1-g1");
    BOOST_TEST(summary("[Round \"1\"]\nd2 ½:½ [Round \"2\"]\nE c 20:28") ==
               "merrills: d2: draw stated | oware: E c: p2win stated");
}

BOOST_AUTO_TEST_CASE(a_slip_in_a_table_is_not_a_comment) {
    for (const char* text : {"1;dd2;d6", "d2;dd6\nf4;b4", "1;E;x\n2;A;a"}) {
        BOOST_TEST(summary(text).starts_with("not_a_move: f, game 1, line 1: "), summary(text));
    }
    BOOST_TEST(summary("d2; the usual start\nd6") == "merrills: d2 d6");
}

BOOST_AUTO_TEST_CASE(bare_lists_are_parted_by_their_headings_or_by_the_rules) {
    BOOST_TEST(summary("# Game 1\nEc\n# Game 2\nFf") == "oware: E c | oware: F f");
    BOOST_TEST(summary("Board 1\nd2 d6\nBoard 2\nf4 b4") == "merrills: d2 d6 | merrills: f4 b4");
    BOOST_TEST(summary("# Game 1\nd2 d6\n# the second pair\nf4 b4") == "merrills: d2 d6 f4 b4");
    const std::string one = "AeAcDfEaDfAeFeBbFfBdAbBe";
    const std::string other = "FdBfEcBdDbBdCcFeCcEbAdEa";
    BOOST_TEST(summary(one + "\n" + other) == summary(one) + " | " + summary(other));
}

BOOST_AUTO_TEST_CASE(move_numbers_that_disagree_get_a_message) {
    BOOST_TEST(
        warnings_of("1. d2 d6\n2. f4\n3. g7 a1") ==
        "f, game 1, line 3: the move number 3 does not fit ply 4, 'g7', so a move may be missing or extra");
    for (const char* text :
         {"2. d2 d6", "1... d6 2. f4", "1 d2 d6\n3 f4 b4", "1. Ff 2. BcE 3. b", "1. 5 13 20 2. 19"}) {
        BOOST_TEST(warnings_of(text).find("does not fit") != std::string::npos, text);
    }
    for (const char* text : {"1. d2 2. d6 3. f4", "1. d2 1... d6 2. f4 3.", "first p2\n1. a B 2. c",
                             "first p2\n7... a 8. B c", "1. d2 d6 f4 b4 3. g7"}) {
        BOOST_TEST(warnings_of(text) == "");
    }
}

BOOST_AUTO_TEST_CASE(what_an_oware_move_is_said_to_do_is_checked) {
    BOOST_TEST(warnings_of("F f B c E b+3") ==
               "f, game 1, line 1: ply 6, 'b', gains 2 seeds, not 3, so a move may be wrong or missing");
    BOOST_TEST(warnings_of("d1e2 e2b1").find("ply 2, 'b', ends in house A, not in B") != std::string::npos);
    BOOST_TEST(warnings_of("FfBcEb+2 C") == "");
    BOOST_TEST(warnings_of("[FEN \"" + chase + "\"]\n" + one_lap + "+1 { [%more 7. F f] }") == "");
    BOOST_TEST(warnings_of("[FEN \"1S,5/12S,5 20 15 S 9\"]\na1b1") == "");
}

BOOST_AUTO_TEST_CASE(an_ending_does_not_outlive_its_moves) {
    const std::string tags =
        "[South \"One\"]\n[ParlourFormat \"1\"]\n[Reason \"resign\"]\n[Places \"2,1\"]\n[Scores \"0,0\"]\n"
        "[Termination \"normal\"]\n[Result \"*\"]\n";
    const auto game = played("oware", {}, "F f");
    const std::string position = "[FinalPosition \"" + game->position().value() + "\"]\n";
    BOOST_TEST(summary(tags + position + "1. F f") == "oware: F f: p2win resign");
    BOOST_TEST(warnings_of(tags + position + "1. F f") == "");
    BOOST_TEST(summary(tags + position + "1. F f 2. B") == "oware: F f B");
    BOOST_TEST(summary(tags + position + "1. F a") == "oware: F a");
    BOOST_TEST(!read_one(tags + position + "1. F a").details.tags.find("Termination"));
    BOOST_TEST(warnings_of(tags + position + "1. F a").find("(resign) is left out") != std::string::npos);
    // An earlier Parlour wrote no FinalPosition.
    BOOST_TEST(summary(tags + "1. F f *") == "oware: F f: p2win resign");
    BOOST_TEST(summary(tags + "1. F f 2. B") == "oware: F f B");
    BOOST_TEST(summary(tags + "1. F f 2. B c 3. E b+2 *") == "oware: F f B c E b");
    const std::string forfeit = "[ParlourFormat \"1\"]\n[Reason \"resign\"]\n[Termination \"abandoned\"]\n";
    BOOST_TEST(read_one(forfeit + "[Result \"*\"]\nF f").details.tags.empty());
    BOOST_TEST(summary(forfeit + "[Result \"20-28\"]\nF f 20-28") == "oware: F f: p2win stated");

    test::must(game->resign(Seat::p1));
    BOOST_TEST(write_record(game_called("oware"), *game).find(position) != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
