#include <algorithm>
#include <cstdlib>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"
#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

const std::vector<std::string> whole_games{"merrills", "oware", "dominoes --target 60",
                                           "dominoes --players 4 --teams --target 50",
                                           "dominoes --players 3 --variant block"};

/// Walks the cursor a seeded way, and chooses.
Typist wanderer(std::uint64_t seed) {
    return [random = Random(seed),
            left = 5000](const Emulator& /*screen*/) mutable -> std::optional<std::string> {
        return --left < 0 ? std::nullopt : std::optional(random.below(2) == 0 ? "\t" : "\r");
    };
}

std::string repeated(std::string_view line, int times) {
    return join(std::vector(times, line), "");
}

bool is_finished(const Session& session) {
    return session.errors.empty() && !session.says("Bye.") &&
           (session.says(" win") || session.says("A draw"));
}

/// Run with PARLOUR_STORE_FRAMES=1 to store what is drawn now, then read the change with `git diff`.
void compare_with_stored(const std::string& name, const std::string& frames) {
    const std::string path = data_path("frames/" + name + ".txt");
    if (std::getenv("PARLOUR_STORE_FRAMES") != nullptr) {  // NOLINT(concurrency-mt-unsafe)
        must(write_file(path, frames));
    }
    BOOST_TEST((must(read_file(path)) == frames), name << " is now drawn as:\n" << frames);
}

/// Two frames of a whole game, in each drawing mode and at two sizes.
void compare_each_mode(const Client& client, std::string_view name, std::string_view game) {
    const std::vector<std::pair<std::string, std::string>> modes{
        {"painted", ""}, {"drawn", "--no-colour"}, {"ascii", "--ascii --no-colour"}};
    for (const auto& [mode, flags] : modes) {
        std::string stored;
        for (const terminal::Window window : {terminal::Window{80, 24}, terminal::Window{120, 40}}) {
            // With no bot in them, these games do not change when the engine does.
            const Session session =
                client.keyed(fmt::format("{} --hotseat --seed frames {}", game, flags), wanderer(3), window);
            BOOST_TEST(is_finished(session));
            BOOST_TEST(session.spills == 0);
            BOOST_TEST(!session.says("too small"));
            std::vector<std::string> shown = mode == "painted" ? session.drawings : session.screens;
            std::erase_if(shown, [](const std::string& frame) {
                return has(frame, "Press a key") || has(frame, "try again");
            });
            stored += shown[shown.size() / 4] + "\n" + shown[shown.size() * 2 / 3] + "\n";
        }
        std::erase(stored, '\r');
        compare_with_stored(fmt::format("{}-{}", name, mode), stored);
    }
}

BOOST_FIXTURE_TEST_SUITE(frames, Client)

BOOST_AUTO_TEST_CASE(each_drawing_mode_gives_the_stored_frames, *Lengthy()) {
    compare_each_mode(*this, "merrills", "merrills");
    compare_each_mode(*this, "oware", "oware");
    compare_each_mode(*this, "dominoes", "dominoes --target 50");
}

BOOST_AUTO_TEST_CASE(each_other_board_gives_the_stored_frames, *Lengthy()) {
    compare_each_mode(*this, "morabaraba", "merrills --variant morabaraba --rule quiet_limit=10");
    compare_each_mode(*this, "six", "merrills --variant six --rule quiet_limit=10");
    compare_each_mode(*this, "partnership", "dominoes --variant partnership --target 5");
}

BOOST_AUTO_TEST_CASE(variants_and_extreme_house_rules_fit_the_smallest_window_to_their_ends) {
    for (const char* const game :
         {"merrills --variant lasker --rule quiet_limit=10",
          "merrills --variant twelve --rule double_mill=2,from_mills=never,quiet_limit=10",
          "dominoes --variant jamaican --target 2",
          "dominoes --variant fives_and_threes --players 3 --target 15",
          "dominoes --rule tiles=14,first=double --target 100",
          "dominoes --variant draw --rule tiles=1 --target 60",
          "dominoes --players 4 --rule tiles=1,capicua=25,award=all --target 60"}) {
        const Session session = keyed(fmt::format("{} --hotseat --seed keys", game), wanderer(4));
        BOOST_TEST((is_finished(session) && session.spills == 0 && !session.says("too small")), game);
    }
}

BOOST_AUTO_TEST_CASE(whole_games_against_the_bot_with_keys_never_clear_or_spill) {
    for (const std::string& game : whole_games) {
        const Session session = keyed(game + " --level 1 --seed keys", wanderer(4));
        BOOST_TEST(is_finished(session), game);
        const bool has_lost =
            !session.says("You win") && !session.says("You and Seat 3 win") && !session.says("A draw");
        BOOST_TEST(session.status == (has_lost ? 1 : 0), game);
        BOOST_TEST(session.spills == 0, game);
        BOOST_TEST((!session.says("\x1b[2J") && !session.says("\x1b[H\x1b[J") && !session.says("too small")),
                   game);
    }
}

BOOST_AUTO_TEST_CASE(whole_typed_games_repeat_from_their_seed_and_fit_eighty_columns) {
    for (const std::string& game : whole_games) {
        const auto play = [&](const std::string& flags) {
            return piped(fmt::format("{} --level 2 {}", game, flags), repeated("1\n", 900));
        };
        const Session plain = play("--seed typed");
        BOOST_TEST(is_finished(plain), game);
        BOOST_TEST((plain.output == play("--seed typed").output), game);
        BOOST_TEST((plain.output != play("--seed other").output), game);
        BOOST_TEST((!plain.says("\x1b") && !plain.says("\r")), game);

        const Session coloured = play("--seed typed --colour");
        BOOST_TEST(coloured.says("\x1b[0;"), game);
        BOOST_TEST((game == "merrills" || without_colours(coloured.output) == plain.output), game);

        const std::string ascii = play("--seed typed --ascii").output;
        BOOST_TEST(
            std::ranges::all_of(
                ascii, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~' && byte != '?'); }),
            game);
        BOOST_TEST(std::ranges::max(split(ascii, '\n'), {}, &std::string_view::size).size() <= 80, game);
    }
}

BOOST_AUTO_TEST_CASE(typed_games_on_a_terminal_keep_the_board_in_the_window) {
    for (const std::string game : {"merrills", "dominoes --target 60"}) {
        const Session session = keyed(game + " --level 1 --seed typed --no-pick", [](const Emulator& screen) {
            return screen.shows("ress Enter") ? "\n" : "1\n";
        });
        BOOST_TEST(is_finished(session), game);
        BOOST_TEST(session.spills == 0, game);
    }
}

BOOST_AUTO_TEST_CASE(random_keys_make_only_legal_moves_in_any_window) {
    const std::vector<std::string> keys{up,       down,       left,    right,  escape, "\r",     "\r",
                                        "\r",     "\r",       " ",     "\t",   "\x7f", "\x1b[Z", "\x1b[H",
                                        "\x1b[F", "\x1b[99~", "\x1b[", "\xff", "é",    ":",      "?",
                                        "u",      "r",        "v",     "j",    "k",    "h",      "i"};
    const std::vector<terminal::Window> windows{{80, 24}, {120, 40}, {40, 12}, {3, 2}};
    for (std::uint64_t round = 0; round < (is_sanitized ? 3 : 12); ++round) {
        const Client client;
        const terminal::Window window = windows[round % windows.size()];
        const auto monkey = [&, random = Random(round),
                             count = 0](const Emulator& /*screen*/) mutable -> std::optional<std::string> {
            if (++count > 400) {
                return std::nullopt;
            }
            const std::string click = click_at({random.below(window.width), random.below(window.height)});
            const std::string letter(1, random.pick(std::string_view("abcdefgABCDEF0123456789-x#@")));
            return random.pick(std::vector{random.pick(keys), random.pick(keys), click, letter});
        };
        const std::string& game = whole_games[round % 3];
        const Session session = client.keyed(
            fmt::format("{} --seed {} --ascii {}", game, round, round < 6 ? "--hotseat" : "--level 1"),
            monkey, window);
        BOOST_TEST(session.errors == "", game);
        BOOST_TEST((window.width < 80 || (session.spills == 0 && !session.says("too small"))),
                   game << " " << round);
        BOOST_TEST(std::ranges::all_of(session.output, [](char byte) { return byte > 0; }), game);
        // The reader plays every move again, and refuses one that is not legal.
        int records = 0;
        int files = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(client.scratch().path())) {
            files += entry.is_regular_file() ? 1 : 0;
            records +=
                entry.is_regular_file() && client.piped("check '" + entry.path().string() + "'").status == 0
                    ? 1
                    : 0;
        }
        BOOST_TEST((records >= 1 && records == files), game << " " << round);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
