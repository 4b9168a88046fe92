#include <boost/test/unit_test.hpp>

#include "clients/core/saves/saved_games.hpp"
#include "tests/web/halls.hpp"

namespace parlour::test {

BOOST_FIXTURE_TEST_SUITE(web_library, Halls)

BOOST_AUTO_TEST_CASE(a_visitor_cannot_see_the_owners_games) {
    Page& own = page({{"owner", owner}});
    const std::string table = own.host("oware", "here here");
    own.move("A");
    const std::string name = own.ask("games")["games"][0]["saved"];
    BOOST_TEST(core::SavedGames(state()).newest().filename() == name);

    for (Page* const visitor :
         {&page(), &page({{"owner", std::string(32, '0')}}), &page({{"visitor", owner}})}) {
        BOOST_TEST(visitor->ask("games")["games"].empty());
        visitor->host("oware", "here here");
        visitor->move("B");
        for (const std::string& path :
             {name, "../../../../unfinished/" + name, (state() / "unfinished" / name).string()}) {
            for (const char* const verb : {"resume", "export", "analyse", "delete"}) {
                BOOST_TEST(visitor->code(verb, {{"saved", path}}) == "not_found", verb << ' ' << path);
            }
        }
        for (const char* const verb : {"sit", "analyse", "delete"}) {
            BOOST_TEST(visitor->code(verb, {{"table", table}}) == "not_your_seat", verb);
        }
    }
    BOOST_TEST(page_of(own).code("sit", {{"table", table}}) == "not_your_seat");
    BOOST_TEST(own.ask("games")["games"].size() == 1);
}

BOOST_AUTO_TEST_CASE(a_game_with_a_friend_is_listed_for_both_and_is_not_one_players_to_delete) {
    Page& host = page({{"owner", owner}});
    Page& guest = page();
    const Json table{{"table", host.host("merrills", "here friend")}};
    guest.join(host.invitation());
    host.move("d6");
    BOOST_TEST(core::SavedGames(state()).files().empty());
    BOOST_TEST(host.code("delete", table) == "not_allowed");
    BOOST_TEST(guest.ask("games")["games"][0]["table"] == table["table"]);
    guest.ask("resign", {{"seat", 2}});
    BOOST_TEST(guest.code("delete", table) == "not_allowed");
    for (Page* const each : {&host, &guest}) {
        const Json games = each->ask("games")["games"];
        BOOST_REQUIRE(games.size() == 1);
        BOOST_TEST(games[0]["result"] == "White won (resign)");
    }
}

BOOST_AUTO_TEST_CASE(a_game_that_is_resumed_or_deleted_leaves_its_old_table) {
    Page& first = page({{"owner", owner}});
    Page& second = page({{"owner", owner}});
    first.host("oware", "here here");
    first.move("A");
    const auto saved = [&] { return Json{{"saved", second.ask("games")["games"][0]["saved"]}}; };
    const Json table{{"table", second.ask("resume", saved())["table"]}};
    second.ask("sit", table);
    BOOST_TEST(first.view["closed"] == "this game has been taken up elsewhere");
    second.move("a");
    second.ask("delete", saved());
    BOOST_TEST(second.view["closed"] == "this game has been deleted");
    BOOST_TEST(second.ask("games")["games"].empty());
    BOOST_TEST(second.code("sit", table) == "not_found");
}

BOOST_AUTO_TEST_CASE(a_game_that_the_terminal_has_taken_up_does_not_fork) {
    Page& player = page({{"owner", owner}});
    player.host("oware", "here here");
    player.move("A");
    const std::filesystem::path file = core::SavedGames(state()).newest();
    rename(file, file.parent_path() / "oware-resumed.2.ogn");
    BOOST_TEST(player.code("move", player.move_fields("a")) == "not_found");
    BOOST_TEST(player.view["closed"] == "this game has been deleted, or taken up elsewhere");
    BOOST_TEST(!exists(file));
}

BOOST_AUTO_TEST_CASE(a_saved_game_between_people_keeps_its_leave_for_help) {
    for (const bool allows_help : {false, true}) {
        Page& player = page();
        player.host("oware", "here here", {{"help", allows_help}});
        player.move("A");
        const Json saved{{"saved", player.ask("games", {{"unfinished", true}})["games"][0]["saved"]}};
        BOOST_TEST((player.code("analyse", saved) == "ok") == allows_help);
        player.ask("sit", {{"table", player.ask("resume", saved)["table"]}});
        BOOST_TEST(player.view["offers_help"] == allows_help);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour::test
