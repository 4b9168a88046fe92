#include <algorithm>
#include <csignal>
#include <fstream>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "protocol/link/link.hpp"
#include "tests/support/processes.hpp"
#include "tests/terminal/scripted_console.hpp"
#include "tools/bench/pseudo_terminal.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

const std::string client_path = PARLOUR_BIN_DIR "/parlour";
const std::string engine_path = PARLOUR_BIN_DIR "/parlour-engine";

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
        const auto process = parse_integer<pid_t>(entry.path().filename().string());
        if (process && status_of(*process, "PPid:") == std::to_string(parent)) {
            children.push_back(*process);
        }
    }
    return children;
}

/// The real program on a terminal, and what its screen shows.
class Seated {
public:
    Seated(const Scratch& state, const std::vector<std::string>& command,
           std::vector<std::string> environment = {})
        : terminal_(command, with_defaults(std::move(environment), state), 80, 24) {}

    bench::PseudoTerminal& terminal() { return terminal_; }
    Emulator& screen() { return screen_; }
    const std::string& output() const { return output_; }

    void until(const std::function<bool()>& holds) {
        for (const auto deadline = protocol::after(60s); !holds();) {
            BOOST_REQUIRE_MESSAGE(!protocol::has_passed(deadline),
                                  "waited in vain, with this on the screen:\n"
                                      << screen_.text());
            take_output(5ms);
        }
    }
    void expect(std::string_view words) {
        until([&] { return screen_.shows(words); });
    }
    void press(std::string_view keys, std::string_view then) {
        terminal_.type(keys);
        expect(then);
    }

    protocol::ExitStatus wait_for_exit() {
        until([&] { return terminal_.exit_status().has_value(); });
        while (take_output(20ms)) {
        }
        return *terminal_.exit_status();
    }

    /// Does something that ends the program, and checks that it left nothing behind.
    protocol::ExitStatus end_by(const std::function<void()>& deed) {
        const std::vector<pid_t> children = children_of(terminal_.pid());
        deed();
        const protocol::ExitStatus status = wait_for_exit();
        until([&] { return std::ranges::none_of(children, is_running); });
        if (status.signal != SIGKILL) {
            BOOST_TEST(terminal_.has_first_modes());
            BOOST_TEST(screen_.is_as_found());
        }
        return status;
    }

    /// Plays d2, and waits for the reply.
    void open_merrills() {
        expect("Place a man on");
        press("d2\r", "You placed a man on d2.\n Black placed");
        BOOST_TEST(!terminal_.has_first_modes());
    }

    pid_t engine() {
        const std::vector<pid_t> children = children_of(terminal_.pid());
        const auto found = std::ranges::find(children, "parlour-engine",
                                             [](pid_t child) { return status_of(child, "Name:"); });
        BOOST_REQUIRE(found != children.end());
        return *found;
    }

private:
    static std::vector<std::string> with_defaults(std::vector<std::string> environment,
                                                  const Scratch& state) {
        // The first of a name is the one that counts.
        environment.insert(environment.end(), {"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=/usr/bin:/bin",
                                               "XDG_STATE_HOME=" + state.path().string()});
        return environment;
    }

    bool take_output(std::chrono::milliseconds limit) {
        const std::string bytes = terminal_.read(limit);
        output_ += bytes;
        screen_.feed(bytes);
        return !bytes.empty();
    }

    bench::PseudoTerminal terminal_;
    Emulator screen_{{80, 24}};
    std::string output_;
};

/// An engine that listens on loopback.
class Daemon {
public:
    explicit Daemon(std::vector<std::string> arguments = {"--listen", "0"})
        : link_(must(protocol::Link::start({engine_path, std::move(arguments)}))),
          address_(split_words(link_.receive(protocol::after(60s)).line).back()) {}

    const std::string& address() const { return address_; }
    void kill() { link_.kill(); }

private:
    protocol::Link link_;
    std::string address_;
};

/// The plies of the game that `--resume` finds.
int resumed_plies(const Scratch& state) {
    Seated player(state, {client_path, "--resume", "--hotseat", "--quiet"});
    player.press("position\n", " 0 ");
    player.until([&] { return std::ranges::count(player.output(), '>') == 2; });
    const std::string_view output = player.output();
    return *parse_integer<int>(split_words(output.substr(0, output.rfind('\n'))).back());
}

BOOST_FIXTURE_TEST_SUITE(end_to_end, Scratch)

BOOST_AUTO_TEST_CASE(whole_games_are_played_against_a_child_and_over_tcp) {
    const std::string token = write("token", "open sesame\n");
    const Daemon daemon({"--listen", "0", "--token-file", token});
    for (const std::string game : {"merrills", "oware", "dominoes"}) {
        std::vector<std::string> endings;
        for (const bool is_remote : {false, true}) {
            std::vector<std::string> command{client_path, game, "--level=2", "--seed=e2e", "--pace=0"};
            if (is_remote) {
                command.insert(command.end(), {"--connect", daemon.address(), "--token-file", token});
            }
            Seated player(*this, command);
            for (std::size_t seen = 0; !player.terminal().exit_status(); player.terminal().type("\r")) {
                const auto is_asked = [&] {
                    return has(player.output().substr(seen), " type\x1b") ||
                           has(player.output().substr(seen), " go on") ||
                           has(player.output().substr(seen), "try again");
                };
                player.until([&] { return is_asked() || player.terminal().exit_status(); });
                seen = player.output().size();
            }
            const protocol::ExitStatus status = player.end_by([] {});
            BOOST_TEST(player.screen().shows("parlour review"), player.screen().text());
            BOOST_TEST(status.code ==
                       (player.screen().shows("You win") || player.screen().shows("A draw") ? 0 : 1));
            endings.push_back(player.output().substr(player.output().rfind("?1049l")));
            // Each game moves the rating.
            endings.back().resize(endings.back().find("Your rating is now"));
        }
        BOOST_TEST(endings[0] == endings[1]);
    }
}

BOOST_AUTO_TEST_CASE(q_leaves_all_in_order) {
    Seated player(*this, {client_path, "merrills"});
    player.open_merrills();
    BOOST_TEST(player.end_by([&] { player.terminal().type("qy"); }).is_success());
    BOOST_TEST(player.screen().shows("`parlour merrills --resume`"));
    BOOST_TEST(resumed_plies(*this) == 2);
}

BOOST_AUTO_TEST_CASE(each_signal_ends_it_by_that_signal_with_every_move_kept) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGKILL}) {
        const Scratch state;
        Seated player(state, {client_path, "merrills"});
        player.open_merrills();
        BOOST_TEST(is_running(player.engine()));
        const auto send = [&] {
            signal == SIGINT ? player.terminal().type("\x03")
                             : static_cast<void>(kill(player.terminal().pid(), signal));
        };
        BOOST_TEST(player.end_by(send).signal == signal);
        BOOST_TEST(resumed_plies(state) == 2);
    }
}

BOOST_AUTO_TEST_CASE(a_long_search_shows_its_progress_and_takes_q_and_ctrl_c) {
    const std::string out_of_book = "--position=WB.......WB..BW......... w 6 6 0 6";
    for (const std::string keys : {"qy", "\x03"}) {
        const Scratch state;
        Seated player(state, {client_path, "merrills", "--level=max", "--movetime=600000", out_of_book});
        player.expect("Place a man on");
        player.press("d2\r", " nodes");
        BOOST_TEST(player.screen().shows("Black is thinking: depth "));
        BOOST_TEST(player.end_by([&] { player.terminal().type(keys); }).signal ==
                   (keys == "qy" ? 0 : SIGINT));
        BOOST_TEST(resumed_plies(state) == 7);
    }
}

BOOST_AUTO_TEST_CASE(progress_keeps_the_depth_through_a_line_that_has_none) {
    const fs::path engine = write_script(
        "mock",
        "#!/bin/sh\nwhile read -r word _; do case $word in uci) echo uciok;;\n"
        "isready) echo readyok;; go) echo info depth 7 nodes 9; echo info nodes 1234;; esac; done\n");
    Seated player(*this, {client_path, "oware", "--seat=p2", "--no-pick", "--engine", engine});
    player.expect("1,234 nodes");
    BOOST_TEST(player.screen().shows("South is thinking: depth 7, 1,234 nodes"));
}

BOOST_AUTO_TEST_CASE(ctrl_c_ends_a_check_that_is_waiting_for_its_file) {
    Seated player(*this, {client_path, "check", write("game", "A"), "-"});
    player.expect("oware");
    BOOST_TEST(player.end_by([&] { player.terminal().type("\x03"); }).signal == SIGINT);
}

BOOST_AUTO_TEST_CASE(a_crashed_engine_is_started_again_or_explained) {
    const fs::path engine = path() / "parlour-engine";
    fs::create_symlink(engine_path, engine);
    Seated player(*this, {client_path, "merrills", "--engine", engine});
    player.open_merrills();
    kill(player.engine(), SIGKILL);
    player.press("\r", "again.");
    fs::remove(engine);
    kill(player.engine(), SIGKILL);
    BOOST_TEST(player.end_by([&] { player.terminal().type(":1\r"); }).code == 3);
    BOOST_TEST(has(player.output(), "was ended by signal 9"));
    BOOST_TEST(resumed_plies(*this) == 5);
}

BOOST_AUTO_TEST_CASE(a_dropped_connection_is_made_again_or_explained) {
    Daemon first;
    Seated player(*this, {client_path, "merrills", "--connect", first.address()});
    player.open_merrills();
    first.kill();
    Daemon second({"--listen", first.address()});
    player.press("\r", "closed the connection");
    second.kill();
    BOOST_TEST(player.end_by([&] { player.terminal().type(":1\r"); }).code == 3);
    BOOST_TEST(has(player.output(), first.address()));
    BOOST_TEST(resumed_plies(*this) == 5);
}

BOOST_AUTO_TEST_CASE(a_file_size_limit_is_reported_as_a_full_disk_is) {
    Seated player(*this,
                  {"/bin/sh", "-c", R"(ulimit -f 0; exec "$0" merrills --hotseat --no-pick)", client_path});
    player.press("d2\nsave " + (path() / "game.pgn").string() + "\n", "Not saved: cannot write");
    BOOST_TEST(has(player.output(), "large"));
    BOOST_TEST(!fs::exists(path() / "game.pgn"));
}

BOOST_AUTO_TEST_CASE(a_flag_falls_at_a_typed_prompt) {
    Seated player(*this, {client_path, "oware", "--hotseat", "--no-pick", "--clock=0.005"});
    player.expect("South ran out of time. North wins.");
    player.expect("Type undo to try again");
    BOOST_TEST(player.end_by([&] { player.terminal().type("\n"); }).is_success());
}

BOOST_AUTO_TEST_CASE(typed_hot_seat_dominoes_gives_the_main_screen_back) {
    Seated player(*this, {client_path, "dominoes", "--hotseat", "--no-pick", "--compact"});
    player.expect("Press Enter when");
    player.press("\n", "|");
    BOOST_TEST(!player.screen().is_as_found());
    player.end_by([&] { player.terminal().type("\x03"); });
}

BOOST_AUTO_TEST_CASE(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again) {
    Seated player(*this, {"/bin/sh", "-mc", R"("$0" merrills; echo paused; read -r _; fg)", client_path});
    player.open_merrills();
    player.press("\x1a", "paused");
    BOOST_TEST((player.terminal().has_first_modes() && player.screen().is_as_found()));
    player.press("\n", "You placed a man on d2.");
    player.press("u", "Taken back.");
}

BOOST_AUTO_TEST_CASE(a_resized_window_is_drawn_again) {
    Seated player(*this, {client_path, "merrills"});
    player.expect("t type");
    player.screen().resize({120, 40});
    player.terminal().resize(120, 40);
    player.expect("█████");
    player.expect("t type");
    player.screen().resize({40, 12});
    player.terminal().resize(40, 12);
    player.expect("too small");
    BOOST_TEST(player.screen().spills() == 0);
}

BOOST_AUTO_TEST_CASE(a_dumb_terminal_in_the_c_locale_gets_typed_play_in_ascii) {
    Seated player(*this, {client_path, "oware"}, {"TERM=dumb", "LC_ALL=C"});
    player.press("A\n", "North sowed");
    BOOST_TEST(player.end_by([&] { player.terminal().type("\x04"); }).is_success());
    BOOST_TEST(std::ranges::all_of(player.output(),
                                   [](char byte) { return byte == '\r' || byte == '\n' || byte >= ' '; }));
}

BOOST_AUTO_TEST_CASE(a_closed_input_has_ended_and_a_closed_output_is_an_error) {
    Seated without_input(*this, {"/bin/sh", "-c", R"(exec "$0" oware <&-)", client_path});
    BOOST_TEST(without_input.wait_for_exit().is_success());
    BOOST_TEST(without_input.screen().shows("Bye."));
    Seated without_both(*this, {"/bin/sh", "-c", R"(exec "$0" oware <&- >&-)", client_path});
    BOOST_TEST(without_both.wait_for_exit().code == 2);
    BOOST_TEST(without_both.screen().shows("cannot write the output"));
}

BOOST_AUTO_TEST_CASE(typed_help_stops_before_the_rules_scroll_away) {
    Seated player(*this, {client_path, "merrills", "--hotseat", "--no-pick"});
    player.expect("White>");
    player.press("help\n", "Enter shows more");
    BOOST_TEST(player.screen().shows("Place your nine men"));
    player.press("\n", "give up the game");
    player.press("help\nq\nd2\n", "White placed a man on d2.");
    player.press("help\nd6\n", "Black placed a man on d6.");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
