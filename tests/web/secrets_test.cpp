#include <boost/test/unit_test.hpp>

#include "clients/core/saves/record_files.hpp"
#include "records/writer.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/web/halls.hpp"

namespace parlour::test {
namespace {

constexpr std::size_t plies_compared = 3;

/// What seat 2 has seen after the first few plays, each the first that is legal. Empty if the hand has ended.
std::string seen_by_second(const Setup& setup) {
    const auto game = must(must(find_game("dominoes"))->start(setup));
    while (game->moves().size() < plies_compared) {
        must(game->play(game->legal_moves().front()));
        if (find_effect<effects::HandEnded>(game->last_effects({})) != nullptr) {
            return "";
        }
    }
    return game->view(Seat::p2);
}

/// Two seeds whose games look alike to seat 2 so far, though the tiles that it cannot see lie otherwise.
std::array<std::string, 2> seeds_alike(const Rules& rules) {
    std::map<std::string, std::string> seeds;
    for (int number = 0;; ++number) {
        const std::string seed = fmt::format("hidden{}", number);
        const std::string seen = seen_by_second({.rules = rules, .seed = seed});
        const auto [other, is_new] = seeds.emplace(seen, seed);
        if (!is_new && !seen.empty()) {
            return {other->second, seed};
        }
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(web_secrets, Halls)

BOOST_AUTO_TEST_CASE(no_byte_sent_to_a_seat_or_a_watcher_depends_on_the_hidden_tiles, *Lengthy()) {
    // With a boneyard to draw from, and without.
    for (const auto& [variant, settings] : {std::pair{"all_fives", "tiles=3"}, {"block", "tiles=3"}}) {
        restart();
        Page& host = page();
        Page& guest = page();
        const std::string table = host.host("dominoes", "here friend",
                                            {{"variant", variant}, {"rules", settings}, {"clock", "5+3"}});
        guest.join(host.invitation());
        const Json watch_link = host.watch_link();
        Json file = Json::parse(must(read_file(file_of(table))));
        const records::Record start = must(core::read_record(file["record"].get<std::string>(), "")).record;

        std::vector<std::string> heard;
        std::vector<std::string> hosts_views;
        for (const std::string& seed : seeds_alike(start.game->setup().rules)) {
            file["record"] = records::write_record(
                *start.type, *must(start.type->start({.rules = start.game->setup().rules, .seed = seed})),
                start.details);
            restart({}, [&] { must(write_file(file_of(table), file.dump())); });
            Page& first = page_of(host);
            Page& second = page_of(guest);
            Page& watcher = page({{"visitor", std::string(32, 'a')}});
            first.ask("sit", {{"table", table}});
            second.ask("sit", {{"table", table}});
            watcher.ask("watch", watch_link);
            for (std::size_t ply = 0; ply < plies_compared; ++ply) {
                Page& mover = first.may_move() ? first : second;
                mover.move(mover.first_choice());
                for (Page* const each : {&second, &watcher}) {
                    for (const char* const verb : {"download", "links", "games", "hint", "decline"}) {
                        each->attempt(verb);
                    }
                    each->ask("look", {{"number", ply}});
                    each->attempt("analyse", watch_link);
                    each->attempt("invitation", watch_link);
                    each->attempt("move", each->move_fields("7-7@L"));
                }
            }
            heard.push_back(second.heard + watcher.heard);
            hosts_views.push_back(first.heard);
            BOOST_TEST((first.heard + heard.back()).find("hidden") == std::string::npos);
        }
        BOOST_TEST(heard[0] == heard[1]);
        BOOST_TEST((hosts_views[0] != hosts_views[1]));
    }
}

BOOST_AUTO_TEST_CASE(the_seed_is_given_out_only_once_the_game_is_over) {
    Page& player = page({{"owner", owner}});
    const std::string table = player.host("dominoes", "here 1");
    wait_until([&] { return player.may_move(); });
    player.move(player.first_choice());
    const std::string text = Json::parse(must(read_file(file_of(table))))["record"];
    const std::string seed = must(core::read_record(text, "")).record.game->setup().seed;
    const Json saved{{"saved", player.ask("games")["games"][0]["saved"]}};
    BOOST_TEST(player.code("download") == "not_allowed");
    BOOST_TEST(player.code("export", saved) == "not_allowed");
    BOOST_TEST(player.code("analyse", saved) == "not_allowed");
    BOOST_TEST(player.heard.find(seed) == std::string::npos);

    player.ask("resign", {{"seat", 1}});
    BOOST_TEST(player.ask("download").dump().find(seed) != std::string::npos);
    BOOST_TEST(player.code("undo", {{"revision", player.view["revision"]}}) == "game_over");
}

BOOST_AUTO_TEST_CASE(an_ending_that_cannot_be_written_hands_out_no_record) {
    for (const char* const seats : {"here friend", "here here"}) {
        Page& player = page();
        const std::filesystem::path folder = file_of(player.host("dominoes", seats)).parent_path();
        Page* mover = &player;
        if (player.view["shared"]) {
            Page& guest = page();
            guest.join(player.invitation());
            mover = guest.may_move() ? &guest : mover;
        }
        mover->ask("reveal");
        mover->move(mover->first_choice());
        rename(folder, state() / "away");
        BOOST_TEST(player.code("resign", {{"seat", 1}}) == "not_saved");
        rename(state() / "away", folder);
        const Json games = player.ask("games")["games"];
        BOOST_TEST((games.size() == 1 && games[0]["secret"] == true), games);
    }
}

BOOST_AUTO_TEST_CASE(a_shared_screen_is_sent_no_hand_until_it_asks) {
    Page& screen = page();
    const std::string table = screen.host("dominoes", "here here");
    BOOST_TEST(screen.view["covered"] == true);
    BOOST_TEST(screen.heard.find("\"hand\"") == std::string::npos);
    screen.ask("reveal");
    BOOST_TEST(screen.view["board"]["state"]["hand"].size() == 9);
    screen.ask("sit", {{"table", table}});
    BOOST_TEST(screen.view["covered"] == true);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour::test
