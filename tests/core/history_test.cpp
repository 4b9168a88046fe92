#include <boost/test/unit_test.hpp>

#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

const core::SeatingPlan all_people{.everyone = core::SeatingPlan::Everyone::person};

std::string movetext_of(const core::GameSession& session) {
    const std::string text = session.record_text();
    return join(split_words(std::string_view(text).substr(text.find("\n\n"))));
}

BOOST_FIXTURE_TEST_SUITE(core_history, Sessions)

BOOST_AUTO_TEST_CASE(undo_goes_back_to_the_persons_turn_in_a_loaded_game) {
    core::GameSession session = load("1. d2 d6 2. b4 f4 *");
    must(session.undo());
    BOOST_TEST(join(session.game().moves()) == "d2 d6");
    must(session.undo());
    BOOST_TEST(code_of(session.undo()) == "nothing_to_undo");
    must(session.redo());
    BOOST_TEST(join(session.game().moves()) == "d2 d6");
}

BOOST_AUTO_TEST_CASE(what_is_taken_back_stays_as_a_variation_and_redo_survives_a_resume) {
    core::GameSession session = start("merrills", "One,Two");
    play(session, "d2 d6 b4");
    must(session.undo());
    must(session.undo());
    core::GameSession resumed = resume();
    must(resumed.redo());
    play(resumed, "f4");
    BOOST_TEST(movetext_of(resumed) == "1. d2 d6 2. f4 (2. b4) *");
    BOOST_TEST(code_of(resumed.redo()) == "nothing_to_redo");
}

BOOST_AUTO_TEST_CASE(comments_glyphs_and_variations_come_through_a_load_and_a_save) {
    const std::string moves =
        "{club night} 1. d2! {bold} d6 (1... f4 {wide} 2. b4 (2. a1?) 2... d6) ({or} 1... a7) 2. b4 *";
    core::GameSession session = load(moves, all_people);
    BOOST_TEST(movetext_of(session) == moves);
    must(session.undo());
    must(session.undo());
    play(session, "f4 a1");
    BOOST_TEST(movetext_of(session) ==
               "{club night} 1. d2! {bold} f4 {wide} (1... d6 2. b4) ({or} 1... a7) 2. a1? (2. b4 d6) *");
}

BOOST_AUTO_TEST_CASE(a_finished_game_keeps_its_file_and_a_new_try_gets_another) {
    core::GameSession session = start("oware", "One,Two");
    play(session, "A a");
    must(session.resign(Seat::p1));
    const std::string lost = must(read_file(saved_games().newest()));
    must(session.undo());
    BOOST_TEST((!session.game().outcome() && session.game().moves().size() == 2));
    BOOST_TEST(saved_games().files().size() == 1);
    play(session, "B");
    BOOST_TEST(saved_games().files().size() == 2);
    BOOST_TEST(must(read_file(saved_games().newest(core::SavedGames::Stage::finished))) == lost);
}

BOOST_AUTO_TEST_CASE(a_game_won_on_the_board_goes_back_to_before_the_last_move) {
    core::GameSession session = start("oware", "One,Two", "", {.position = "3-2-3-2-3-2-1-2-2-2-1-1-20-4-S"});
    play(session, "E");
    BOOST_TEST(session.game().outcome().has_value());
    must(session.undo());
    BOOST_TEST(session.game().moves().empty());
    must(session.redo());
    BOOST_TEST(saved_games().files().size() == 1);
}

BOOST_AUTO_TEST_CASE(dominoes_keeps_its_bars_in_a_loaded_game_and_at_its_end) {
    core::GameSession session = start("dominoes", "One,Two", "", {.rules = {.target = 100}, .seed = "bars"});
    std::set<std::string> refusals;
    while (!session.game().outcome()) {
        play(session, session.game().legal_moves().front());
        const auto bar = core::undo_bar(session.game(), session.seats());
        const Result<void> undone = load(session.record_text()).undo();
        BOOST_TEST(bar.has_value() == !undone);
        refusals.insert(undone ? "" : undone.error().message);
    }
    for (const char* const reason : {"drawn from the boneyard", "new hand has been dealt", "turned up"}) {
        BOOST_TEST(mentions(join(refusals), reason), reason);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
