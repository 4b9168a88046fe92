#include <boost/test/unit_test.hpp>

#include "tests/support/vectors.hpp"
#include "tests/web/halls.hpp"

namespace parlour::test {

using namespace std::chrono_literals;

BOOST_FIXTURE_TEST_SUITE(web_tables, Halls)

BOOST_AUTO_TEST_CASE(a_refused_move_has_a_reason_and_changes_nothing) {
    Page& white = page();
    Page& black = page();
    Page& watcher = page();
    const std::string table = white.host("merrills", "here friend");
    BOOST_TEST(white.code("move", white.move_fields("d6")) == "not_allowed");
    black.join(white.invitation());
    watcher.ask("watch", white.watch_link());
    const Json first = white.move_fields("d6");
    white.ask("move", first);
    const Json stale = black.move_fields("f4");
    black.move("f4");
    white.move("b4");

    const std::string file = must(read_file(file_of(table)));
    const Json seen = watcher.view;
    const auto refusal = [](Page& from, const Json& fields) {
        const Json answer = from.attempt("move", fields);
        return answer.value("code", "") + ": " + answer.value("reason", "");
    };
    BOOST_TEST(refusal(white, white.move_fields("a1")) == "not_your_seat: seat 2 is not yours");
    BOOST_TEST(refusal(white, {{"seat", 1}, {"move", "a1"}, {"revision", 3}}) ==
               "not_your_seat: it is Black's turn");
    BOOST_TEST(refusal(watcher, black.move_fields("a1")) == "not_your_seat: you are only watching");
    BOOST_TEST(refusal(white, first) == "stale: the game has moved on since then");
    BOOST_TEST(
        refusal(black, {{"seat", 2}, {"move", "a1"}, {"revision", stale["revision"]}}).starts_with("stale"));
    BOOST_TEST(refusal(black, black.move_fields("d6")).starts_with("occupied"));
    BOOST_TEST(refusal(black, {{"seat", 2}, {"move", "a1"}}) == "bad_message: move needs the field revision");
    BOOST_TEST(white.code("resign", {{"seat", 2}}) == "not_your_seat");
    BOOST_TEST(black.code("hint") == "not_allowed");
    BOOST_TEST(black.code("analyse", {{"table", table}}) == "not_allowed");
    BOOST_TEST(must(read_file(file_of(table))) == file);
    BOOST_TEST(watcher.view == seen);
    black.move("a1");
    BOOST_TEST(watcher.ply() == 4);
}

BOOST_AUTO_TEST_CASE(a_link_gives_its_seat_once_and_a_seat_can_move_to_another_device) {
    Page& host = page();
    Page& guest = page();
    Page& late = page();
    const std::string table = host.host("oware", "here friend");
    const Json link = host.invitation();
    BOOST_TEST(late.code("sit", {{"table", table}}) == "not_your_seat");
    BOOST_TEST(late.code("watch", link) == "not_allowed");
    BOOST_TEST(late.code("join", host.watch_link()) == "not_your_seat");
    guest.join(link);
    BOOST_TEST(late.code("join", link) == "not_your_seat");
    BOOST_TEST(host.ask("join", link)["place"] == 0);
    BOOST_TEST(page_of(guest).ask("join", link)["place"] == 1);

    late.join(Page::fields_of(guest.ask("links")["own"]));
    BOOST_TEST(late.view["seats"][1]["mine"] == true);
    BOOST_TEST(guest.view == Json({{"closed", "your place has moved to another device"}}));
    BOOST_TEST(guest.code("resign", {{"seat", 2}}) == "not_found");
}

BOOST_AUTO_TEST_CASE(an_undo_needs_every_other_place_and_goes_back_to_the_askers_turn) {
    std::array<Page*, 3> pages{&page(), &page(), &page()};
    pages[0]->host("dominoes", "here friend friend", {{"variant", "block"}});
    pages[1]->join(pages[0]->invitation());
    pages[2]->join(pages[0]->invitation());
    const auto mover = [&]() -> Page& { return **std::ranges::find_if(pages, &Page::may_move); };
    Page& asker = mover();
    std::ranges::rotate(pages, std::ranges::find(pages, &asker));
    asker.move(asker.first_choice());
    if (!asker.may_move()) {
        mover().move(mover().first_choice());
    }
    const Json undo{{"revision", asker.view["revision"]}};
    const int plies = asker.ply();

    asker.ask("undo", undo);
    pages[1]->ask("undo", undo);
    BOOST_TEST(pages[2]->view["proposal"]["awaits_you"] == true);
    pages[2]->ask("decline");
    BOOST_TEST(asker.view["proposal"].is_null());
    BOOST_TEST(asker.ply() == plies);
    for (Page* const each : pages) {
        each->ask("undo", undo);
    }
    BOOST_TEST(asker.ply() == 0);
    BOOST_TEST(asker.may_move());
}

BOOST_AUTO_TEST_CASE(clocks_start_once_all_have_come_and_survive_a_restart) {
    Page& host = page();
    Page& guest = page();
    time_for_a_message = 0ms;
    const std::string table = host.host("oware", "here friend", {{"clock", "1+2"}});
    pass(5min);
    guest.join(host.invitation());
    pass(10s);
    host.move("A");
    pass(15s);
    restart();
    pass(1h);

    Page& back = page_of(guest);
    back.ask("sit", {{"table", table}});
    pass(1ms);
    BOOST_TEST(back.view["clocks"] == Json({52'000, 45'000}));
    pass(45s);
    BOOST_TEST(back.view["board"]["ending"].back() == "North ran out of time. South wins.");
    BOOST_TEST(page_of(host).ask("games")["games"][0]["result"] == "South won (timeout)");
}

BOOST_AUTO_TEST_CASE(a_move_that_cannot_be_written_is_refused_and_taken_back) {
    Page& player = page();
    const std::string table = player.host("merrills", "here here");
    player.move("d6");
    const std::filesystem::path folder = file_of(table).parent_path();
    rename(folder, state() / "away");
    const Json refusal = player.attempt("move", player.move_fields("f4"));
    BOOST_TEST(refusal["code"] == "not_saved");
    BOOST_TEST(player.heard.find(state().string()) == std::string::npos);
    BOOST_TEST(player.ply() == 1);
    rename(state() / "away", folder);
    player.move("a1");
    BOOST_TEST(player.view["moves"][1]["move"] == "a1");
    BOOST_TEST(player.ask("games")["games"].size() == 1);
}

BOOST_AUTO_TEST_CASE(a_rematch_changes_sides_and_a_bot_then_opens) {
    Page& player = page();
    player.host("oware", "here 1");
    BOOST_TEST(player.code("rematch") == "not_allowed");
    player.ask("hint");
    wait_until([&] { return !player.view["hint"].is_null(); });
    player.move(player.view["hint"]["move"].get<std::string>());
    player.ask("resign", {{"seat", 1}});
    BOOST_TEST(player.view["rating"] == "Only a game played from the start, with no hint or undo, is rated.");
    player.ask("rematch");
    player.ask("sit", {{"table", player.view["next"]}});
    wait_until([&] { return player.may_move(); });
    BOOST_TEST(player.ply() == 1);
    BOOST_TEST(player.view["seats"][0]["bot"] == "level 1");
}

BOOST_AUTO_TEST_CASE(room_is_made_only_where_no_game_is_lost) {
    restart({.open = 3, .kept = 2, .for_each_visitor = 1});
    Page& host = page();
    Page& other = page();
    const std::string shared = host.host("oware", "here friend");
    page().join(host.invitation());
    BOOST_CHECK_THROW(host.host("oware", "here friend"), std::runtime_error);
    const std::string alone = other.host("oware", "here here");
    other.move("A");
    other.host("oware", "here friend");
    BOOST_TEST(!exists(file_of(alone)));
    BOOST_TEST(exists(file_of(shared)));
    BOOST_TEST(other.ask("games")["games"].size() == 2);
    page().join(other.invitation());
    BOOST_CHECK_THROW(page().host("oware", "here here"), std::runtime_error);
}

BOOST_AUTO_TEST_CASE(a_table_of_version_1_goes_on_beside_a_damaged_one) {
    restart({}, [this] {
        copy(data_path("web_table_1.json"), file_of("00000000000000aa"));
        must(write_file(file_of("00000000000000bb"), "{"));
    });
    Page& guest = page({{"visitor", std::string(32, '2')}});
    guest.ask("sit", {{"table", "00000000000000aa"}});
    guest.move("f4");
    BOOST_TEST(guest.view["board"]["story"] == Json({"One placed a man on d6.", "Two placed a man on f4."}));
    BOOST_TEST(must(read_file(file_of("00000000000000bb"))) == "{");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour::test
