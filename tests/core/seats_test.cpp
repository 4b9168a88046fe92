#include <boost/test/unit_test.hpp>

#include "clients/core/seat_state.hpp"
#include "clients/core/words/narration.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(core_seats, Sessions)

BOOST_AUTO_TEST_CASE(names_go_into_the_record_and_come_back) {
    const core::GameSession session = start("dominoes", " One , BOT,René \"Jr\",bot:max");
    for (const char* const tag :
         {"[Seat1 \"One\"]", "[Seat2 \"Parlour level 3\"]", "[Seat4 \"Parlour level max\"]"}) {
        BOOST_TEST(mentions(session.record_text(), tag), tag);
    }
    BOOST_TEST(describe_seats(load(session.record_text()).seats()) ==
               "One and René \"Jr\" against level 3 and max");
}

BOOST_AUTO_TEST_CASE(the_story_uses_a_name_and_otherwise_speaks_to_the_only_person) {
    for (const auto& [seats, who] :
         {std::pair{"One,bot", "One"}, {"person,bot", "You"}, {"person,Two", "White"}}) {
        core::GameSession session = start("merrills", seats);
        play(session, "d2");
        BOOST_TEST(seat_state(session.type(), session.now(), session.seats(), {}).story.back() ==
                   who + std::string(" placed a man on d2."));
    }
}

BOOST_AUTO_TEST_CASE(a_bad_list_is_refused) {
    for (const char* const list : {"", "One", "One,", "One,One", "a,b,c,d,e", "One,bot:9",
                                   "One,bot:", "One,\x1b[2J", "One,abcdefghijklmnopqrstuvwxy"}) {
        BOOST_TEST(code_of(core::parse_seat_list(list)) == "bad_value", list);
    }
}

BOOST_AUTO_TEST_CASE(only_the_person_to_move_may_move) {
    core::GameSession session = start("merrills", "bot,Two");
    BOOST_TEST(code_of(session.play(Seat::p1, "d2")) == "not_your_seat");
    BOOST_TEST(code_of(session.play(Seat::p2, "d2")) == "not_your_seat");
    BOOST_TEST(code_of(session.resign(Seat::p1)) == "not_your_seat");
    BOOST_TEST(code_of(session.resign(Seat::p4)) == "not_your_seat");
    BOOST_TEST(session.revision() == 0);
}

BOOST_AUTO_TEST_CASE(a_draw_between_people_needs_an_offer_and_the_others_answer) {
    core::GameSession session = start("merrills", "One,Two");
    BOOST_TEST(code_of(session.answer_draw(Seat::p2, true)) == "no_offer");
    must(session.offer_draw(Seat::p1));
    BOOST_TEST(code_of(session.answer_draw(Seat::p1, true)) == "no_offer");
    must(session.answer_draw(Seat::p2, true));
    BOOST_TEST(session.game().outcome()->reason == "agreement");
    BOOST_TEST(code_of(start("oware", "One,bot").offer_draw(Seat::p1)) == "no_draws");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
