#include <filesystem>

#include <unistd.h>

#include "games/registry.hpp"
#include "protocol/link/command.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/measure.hpp"
#include "tools/bench/pseudo_terminal.hpp"

namespace parlour::bench {
namespace {

/// The last words of a frame that waits for a key.
constexpr std::string_view end_of_picker = " type\x1b";
constexpr std::string_view end_of_interlude = " go on";
constexpr std::string_view end_of_game = " leave\x1b";
constexpr int turns_a_game = 60;

struct ClientTimes {
    std::vector<double> first_board;
    std::vector<double> key_press;
    std::vector<double> reply;
};

/// All that is written until the client waits for a key or has gone.
std::string read_until_idle(PseudoTerminal& terminal) {
    std::string output;
    for (const Stopwatch watch; watch.milliseconds() < 20'000;) {
        const std::string more = terminal.read(std::chrono::milliseconds(1));
        output += more;
        const bool is_idle = output.find(end_of_picker) != std::string::npos ||
                             output.find(end_of_interlude) != std::string::npos ||
                             output.find(end_of_game) != std::string::npos;
        if (is_idle || (more.empty() && terminal.exit_status())) {
            return output;
        }
    }
    throw std::runtime_error("the client drew no frame in 20 s");
}

void time_game(const std::vector<std::string>& command, const std::filesystem::path& state,
               ClientTimes& times) {
    const Stopwatch since_start;
    PseudoTerminal terminal(
        command, {"TERM=xterm-256color", "LANG=C.UTF-8", "XDG_STATE_HOME=" + state.string()}, 120, 40);
    std::string output = read_until_idle(terminal);
    if (const auto status = terminal.exit_status()) {
        throw std::runtime_error(fmt::format("{} {}: {}", command.front(), status->text(), output));
    }
    times.first_board.push_back(since_start.milliseconds());
    const auto press = [&](std::string_view key) {
        const Stopwatch watch;
        terminal.type(key);
        output = read_until_idle(terminal);
        return watch.milliseconds();
    };
    for (int turn = 0; turn < turns_a_game && !terminal.exit_status(); ++turn) {
        // A different walk of the cursor at each turn makes for different games.
        const std::size_t steps =
            output.find(end_of_picker) == std::string::npos ? 0 : 1 + (turn + times.first_board.size()) % 5;
        for (std::size_t step = 0; step < steps; ++step) {
            times.key_press.push_back(press("\t"));
        }
        const double taken = press("\r");
        if (output.find("is thinking") != std::string::npos && !terminal.exit_status()) {
            times.reply.push_back(taken);
        }
    }
}

void run_client(const Arguments& arguments) {
    namespace fs = std::filesystem;
    const std::string client = or_throw(protocol::locate({arguments.text("client")}));
    const fs::path state = fs::temp_directory_path() / fmt::format("parlour-bench-{}", getpid());
    for (const GameType& type : game_types()) {
        ClientTimes times;
        for (int game = 0; game < arguments.count("games"); ++game) {
            time_game(
                {client, std::string(type.name), "--level=5", "--pace=0", fmt::format("--seed={}", game)},
                state, times);
            fs::remove_all(state);
        }
        fmt::print("{}, painted at 120x40: {} games, {} keys, {} replies\n", type.name,
                   times.first_board.size(), times.key_press.size(), times.reply.size());
        fmt::print(
            "  start to first board:   {}\n  key to frame:           {}\n  enter to level 5 reply: {}\n",
            spread_of(times.first_board), spread_of(times.key_press), spread_of(times.reply));
    }
}

}  // namespace

Benchmark client() {
    const std::filesystem::path beside_engine =
        std::filesystem::path(protocol::default_engine()).replace_filename("parlour");
    return {
        "client",
        "the terminal client's start, key presses and replies, on a pseudo-terminal",
        {{"client", beside_engine.string(), "the client's path"}, {"games", "20", "the games of each kind"}},
        run_client};
}

}  // namespace parlour::bench
