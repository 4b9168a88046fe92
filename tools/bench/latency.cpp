#include <array>
#include <atomic>
#include <future>
#include <thread>

#include "games/registry.hpp"
#include "protocol/replies.hpp"
#include "system/process.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/driven_engine.hpp"
#include "tools/bench/measure.hpp"

namespace parlour::bench {
namespace {

using namespace std::chrono_literals;

constexpr int samples_wanted = 200;
constexpr std::array<std::string_view, 2> board_games{"merrills", "oware"};

void measure_start(const std::string& command) {
    std::vector<double> times;
    double megabytes = 0;
    for (int sample = 0; sample < samples_wanted; ++sample) {
        const Stopwatch watch;
        DrivenEngine engine = DrivenEngine::start(command, {without_tables});
        engine.send("uci");
        engine.read_until("uciok");
        times.push_back(watch.milliseconds());
        megabytes = std::max(megabytes, resident_megabytes(engine.pid()));
    }
    fmt::print("start to uciok:      {}\nidle memory:         {:.1f} MB\n", spread_of(times), megabytes);
}

void measure_stop(const std::string& command) {
    DrivenEngine engine = DrivenEngine::start(command, {without_tables});
    std::vector<double> times;
    for (int sample = 0; sample < samples_wanted; ++sample) {
        engine.send(fmt::format("setoption name Game value {}\ngo infinite",
                                board_games[2 * sample / samples_wanted]));
        std::this_thread::sleep_for(10ms + 1ms * (sample % 20));
        const Stopwatch watch;
        engine.send("stop");
        engine.read_until("bestmove");
        times.push_back(watch.milliseconds());
    }
    fmt::print("stop to bestmove:    {}\nidle after searches: {:.1f} MB\n", spread_of(times),
               resident_megabytes(engine.pid()));
}

/// What the first short search of a game gets, which taking its memory must not eat.
void measure_first_search(const std::string& command, int megabytes) {
    constexpr int games = 15;
    DrivenEngine engine =
        DrivenEngine::start(command, {without_tables, fmt::format("--option=Hash={}", megabytes)});
    std::vector<double> nodes;
    std::vector<double> times;
    for (int game = 0; game < games; ++game) {
        engine.wait_until_ready();
        const Stopwatch watch;
        engine.send("ucinewgame\ngo movetime 30");
        engine.read_until("bestmove");
        times.push_back(watch.milliseconds());
        nodes.push_back(static_cast<double>(engine.nodes()));
    }
    fmt::print("first go movetime 30 with Hash {}: {} nodes, answered in {}\n", megabytes,
               percentile(nodes, 50), spread_of(times));
}

DrivenEngine connect_to(const protocol::Address& address) {
    return DrivenEngine(or_throw(protocol::Link::connect(address, std::nullopt, protocol::after(10s))));
}

double nodes_of_short_search(DrivenEngine& engine) {
    constexpr int searches = 9;
    std::vector<double> nodes;
    for (int search = 0; search < searches; ++search) {
        engine.send("ucinewgame\ngo movetime 100");
        engine.read_until("bestmove");
        nodes.push_back(static_cast<double>(engine.nodes()));
    }
    return percentile(nodes, 50);
}

void measure_fairness(const std::string& command) {
    constexpr std::size_t analysts = 200;
    DrivenEngine daemon = DrivenEngine::start(command, {"--listen=0", without_tables});
    const auto address = daemon.read_address();
    DrivenEngine player = connect_to(address);
    const double alone = nodes_of_short_search(player);
    std::vector<DrivenEngine> crowd;
    while (crowd.size() < analysts) {
        crowd.push_back(connect_to(address));
        crowd.back().send("setoption name Hash value 1\ngo infinite");
    }
    crowd.back().wait_until_ready();
    fmt::print("go movetime 100:     {} nodes alone, {} beside {} infinite searches\n", alone,
               nodes_of_short_search(player), analysts);
}

/// Plays games against itself as fast as the daemon answers, and checks each move. Returns their number.
int play_until(const std::atomic<bool>& is_over, DrivenEngine engine, int number) {
    const GameType& type = *or_throw(find_game(board_games[number % board_games.size()]));
    engine.send(fmt::format("setoption name Game value {}\nsetoption name Level value 3", type.name));
    std::unique_ptr<Referee> game;
    int moves = 0;
    for (; !is_over; ++moves) {
        if (!game || game->outcome()) {
            // Level 3 always plays alike, so the games differ by their first move.
            game = or_throw(type.start({}));
            const auto openings = game->legal_moves();
            or_throw(game->play(openings[(number / 2 + moves) % openings.size()]));
        }
        engine.send(fmt::format("position {}\ngo", game->view(game->turn())));
        or_throw(game->play(
            std::get<protocol::BestMove>(protocol::parse_reply(engine.read_until("bestmove"))).move));
    }
    return moves;
}

void measure_crowd(const std::string& command, int clients, int seconds) {
    allow_all_descriptors();
    DrivenEngine daemon = DrivenEngine::start(command, {"--listen=0", without_tables});
    const auto address = daemon.read_address();
    DrivenEngine probe = connect_to(address);
    probe.wait_until_ready();

    std::atomic<bool> is_over = false;
    std::vector<std::future<int>> players;
    // The futures wait for their games, so the games must be ended however this function is.
    const auto end_games = [](std::atomic<bool>* flag) { *flag = true; };
    std::unique_ptr<std::atomic<bool>, decltype(end_games)> playing(&is_over);
    players.reserve(clients);
    for (int number = 0; number < clients; ++number) {
        players.push_back(
            std::async(std::launch::async, play_until, std::cref(is_over), connect_to(address), number));
    }
    std::vector<double> times;
    for (const Stopwatch run; run.milliseconds() < 1000.0 * seconds; std::this_thread::sleep_for(5ms)) {
        const Stopwatch watch;
        probe.wait_until_ready();
        times.push_back(watch.milliseconds());
    }
    playing.reset();
    std::vector<double> moves;
    double total = 0;
    for (std::future<int>& player : players) {
        total += moves.emplace_back(player.get());
    }
    fmt::print("{} clients at level 3 for {} s: {} legal moves, from {} to {} each, and no error\n", clients,
               seconds, total, percentile(moves, 0), percentile(moves, 100));
    fmt::print("  peak memory:       {:.0f} MB\n  isready:           {}\n", peak_megabytes(daemon.pid()),
               spread_of(times));
}

void run_latency(const Arguments& arguments) {
    const std::string& command = arguments.text("engine");
    const int clients = arguments.count("clients");
    const int seconds = arguments.count("seconds");
    measure_start(command);
    measure_stop(command);
    measure_first_search(command, 16);
    measure_first_search(command, 1024);
    measure_fairness(command);
    measure_crowd(command, clients, seconds);
}

}  // namespace

Benchmark latency() {
    return {"latency",
            "the engine's start, stop and memory, alone and with a crowd of TCP clients",
            {{"engine", protocol::default_engine(), "the engine's command"},
             {"clients", "500", "the size of the crowd"},
             {"seconds", "10", "how long the crowd plays"}},
            run_latency};
}

}  // namespace parlour::bench
