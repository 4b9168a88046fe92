#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <span>

#include "tools/bench/benchmark.hpp"
#include "tools/bench/driven_engine.hpp"
#include "tools/bench/measure.hpp"

namespace parlour::bench {
namespace {

struct Phase {
    std::string_view name;
    std::array<std::string_view, 2> positions;
};

using Phases = std::array<Phase, 3>;

// From the levels' own games. Merrills positions are given by their moves, which every engine can read.
constexpr Phases merrills_phases{{
    {"opening", {"startpos moves d6 f4", "startpos moves d6 f4 d2 b4 d7 d5"}},
    {"middle",
     {"startpos moves b4 g4 f4 g7 g1 d7 a7 d5 a1 d6xa7 a7 a4 d1xa4 a4 d2 d3 c5 b2 f4-f6 d3-c3",
      "startpos moves d2 d5 b4 d6 d7 b6 f6 c5 e5 f4 d3 d1 g7 a7 e3 c3 e4xf4 f4 d2-f2 c5-c4 d3-d2 d5-c5xf6 "
      "b4-b2xf4 c4-b4 f2-f4 b4-c4xf4 e4-f4 b6-b4 f4-e4xb4 c4-b4 g7-g4 b4-c4xg4"}},
    {"end",
     {"startpos moves d7 d5 a4 a7 b4 c4 e5 c3 c5 b6 f4 e4 d2 f6 d6 b2 e3 a1 d2-d1 c3-d3 d7-g7 b2-d2 b4-b2 "
      "a7-d7 b2-b4 d7-a7 b4-b2 a7-d7 a4-b4 d7-a7 f4-g4 e4-f4 d1-g1xf6 a1-d1xb4 g7-d7 d1-a1 d7-g7xd5 "
      "a1-d1xd6 g7-d7 d1-a1 d7-g7xd2 b6-b4 b2-d2 f4-e4 c5-d5 c4-c3 d5-d6 b4-a4xe3 g4-f4 e4-e3xf4 g7-d7 "
      "a4-b4 e5-d5xb4 c3-c4 g1-g4 a1-a4 d7-g7 a7-d7 d5-e5 c4-c3xg4",
      "startpos moves c4 d5 d1 d6 d7 f6 b6 f4 b4 f2xb4 b4 e4 a4xe4 b2 d2 e4 d3xe4 e4 d1-a1 f4-g4 d7-a7xe4 "
      "g4-f4xd2 a7-d7 f2-d2 d7-a7xb2 d2-f2xb6 a7-d7 d6-b6 d7-a7xb6 f6-d6 a1-d1 d6-f6xd1 a4-a1 f6-d6 "
      "b4-a4xd6 d5-f6xd3"}},
}};

constexpr Phases twelve_phases{{
    {"opening", {"startpos moves b4 g4", "startpos moves d2 e5 g7 a4 f2 c5"}},
    {"middle",
     {"startpos moves b4 g4 d6 g7 b6 f6 b2xf6 f6 a4 e5xa4 g1 f4 e4 f2xe4 e4 a1 a7 c5 d5 d7 c3 d2 d3 a4 "
      "b4-c4 f2-e3 c4-b4xf4 g4-f4",
      "startpos moves d2 e3 b2 g1 f2xe3 g7 b6 g4xb6 a1 c3 b6 b4 f6 f4 d6xf4 f4 a7 e4xa7 a7 c5 a4xc5 c5 "
      "c4 d5 f6-e5 g7-f6"}},
    {"end",
     {"startpos moves b4 g4 d6 g7 b6 f6 b2xf6 f6 a4 e5xa4 g1 f4 e4 f2xe4 e4 a1 a7 c5 d5 d7 c3 d2 d3 a4 "
      "b4-c4 f2-e3 c4-b4xf4 g4-f4 b4-c4 a4-b4 g1-f2 g7-g4 a7-a4 d7-g7xe4 d6-d7 e5-e4xd5 d7-d6 e4-e5xf2",
      "startpos moves d2 e3 b2 g1 f2xe3 g7 b6 g4xb6 a1 c3 b6 b4 f6 f4 d6xf4 f4 a7 e4xa7 a7 c5 a4xc5 c5 "
      "c4 d5 f6-e5 g7-f6 d2-d3 f6-g7xe5 d3-d2xc5 f4-f6 c4-c5xb4 d5-e5xd6 a4-b4xe4 g7-d7 b4-a4xe5 "
      "d7-g7xa4"}},
}};

constexpr Phases oware_phases{{
    {"opening", {"startpos", "fen 1-7-7-6-1-2-1-0-8-7-6-2-0-0-S"}},
    {"middle", {"fen 0-11-2-3-5-1-1-2-0-2-4-8-4-5-S", "fen 1-12-1-5-1-0-1-1-3-1-0-10-7-5-S"}},
    {"end", {"fen 2-0-3-1-0-4-1-2-0-3-1-1-15-15-S", "fen 3-1-1-4-1-0-0-2-0-1-0-3-15-17-N"}},
}};

struct Effort {
    double nodes = 0;
    double cpu_seconds = 0;

    double millions_a_cpu_second() const { return nodes / cpu_seconds / 1e6; }
};

Effort timed_search(DrivenEngine& engine, std::string_view position, const std::string& go) {
    engine.send(fmt::format("position {}", position));
    engine.wait_until_ready();
    const double cpu_before = cpu_seconds(engine.pid());
    engine.send(go);
    engine.read_until("bestmove");
    return {static_cast<double>(engine.nodes()), cpu_seconds(engine.pid()) - cpu_before};
}

DrivenEngine start_with(const std::string& command, const std::vector<std::string_view>& options) {
    DrivenEngine engine = DrivenEngine::start(command);
    engine.send("uci");
    engine.read_until("uciok");
    for (const std::string_view option : options) {
        engine.send(fmt::format("setoption name {}", option));
    }
    engine.send("ucinewgame");
    return engine;
}

using Searcher = std::function<Effort(std::string_view position)>;

Searcher by_time(DrivenEngine& engine, int milliseconds) {
    return [&engine, milliseconds](std::string_view position) {
        return timed_search(engine, position, fmt::format("go movetime {}", milliseconds));
    };
}

/// Sanmill counts only its last iteration, and slows down when it has a clock to watch. So it is given
/// single iterations, ever deeper, and only the first that takes a fair time is measured.
Searcher sanmill_by_depth(DrivenEngine& sanmill, int milliseconds) {
    return [&sanmill, milliseconds](std::string_view position) {
        constexpr int deepest = 30;
        const std::string captures_apart = join(split(position, 'x'), " x");
        Effort effort;
        for (int depth = 6; depth <= deepest && effort.cpu_seconds < milliseconds / 2000.0; ++depth) {
            effort = timed_search(sanmill, captures_apart, fmt::format("go depth {}", depth));
        }
        return effort;
    };
}

/// Each position counts alike, however long it was searched.
void compare(std::string_view game, const Phases& phases, const Searcher& ours, std::string_view peer_name,
             const Searcher& peer) {
    const auto print = [&](std::string_view name, double own_rate, double peer_rate) {
        fmt::print("  {:8} {:8.1f}{}\n", name, own_rate,
                   peer ? fmt::format(" {:8.1f} {:8.2f}", peer_rate, own_rate / peer_rate) : "");
    };
    fmt::print("{}: million nodes a CPU second\n  {:8} {:>8}{}\n", game, "", "Parlour",
               peer ? fmt::format(" {:>8} {:>8}", peer_name, "ratio") : "");
    double own_mean = 0;
    double peer_mean = 0;
    for (const auto& [name, positions] : phases) {
        double own_rate = 0;
        double peer_rate = 0;
        for (const std::string_view position : positions) {
            const auto share = 1 / static_cast<double>(positions.size());
            own_rate += ours(position).millions_a_cpu_second() * share;
            peer_rate += peer ? peer(position).millions_a_cpu_second() * share : 0;
        }
        print(name, own_rate, peer_rate);
        own_mean += own_rate / std::tuple_size_v<Phases>;
        peer_mean += peer_rate / std::tuple_size_v<Phases>;
    }
    print("mean", own_mean, peer_mean);
}

DrivenEngine start_parlour(const Arguments& arguments, std::string_view game, int threads) {
    DrivenEngine engine =
        start_with(arguments.text("engine"),
                   {fmt::format("Game value {}", game), fmt::format("Hash value {}", arguments.count("hash")),
                    fmt::format("Threads value {}", threads), "TablePath value"});
    // The peers clear their tables before they are timed; ours gets its pages as it is first used.
    timed_search(engine, game == "oware" ? "startpos moves A" : "startpos moves a1", "go nodes 2000000");
    return engine;
}

/// A board that Sanmill plays too, with the options that choose it.
struct MillBoard {
    std::string_view name;
    std::string_view variant;
    const Phases& phases;
    std::vector<std::string_view> sanmill_options;
};

void compare_merrills(const Arguments& arguments, const MillBoard& board) {
    const int milliseconds = arguments.count("movetime");
    DrivenEngine parlour = start_parlour(arguments, "merrills", 1);
    parlour.send(fmt::format("setoption name Variant value {}", board.variant));
    std::optional<DrivenEngine> sanmill;
    if (!arguments.text("sanmill").empty()) {
        std::vector options = board.sanmill_options;
        options.insert(
            options.end(),
            {"SkillLevel value 30", "DeveloperMode value false", "DrawOnHumanExperience value false",
             "Algorithm value 2", "MoveTimeMs value 0", "IDSEnabled value false", "Shuffling value false",
             "StrictFailurePolicy value true", "StrictRefereeProfile value mif-stable-moving-v1"});
        sanmill = start_with(arguments.text("sanmill"), options);
    }
    compare(board.name, board.phases, by_time(parlour, milliseconds), "Sanmill",
            sanmill ? sanmill_by_depth(*sanmill, milliseconds) : Searcher());
}

void compare_oware(const Arguments& arguments) {
    const int milliseconds = arguments.count("movetime");
    DrivenEngine parlour = start_parlour(arguments, "oware", 1);
    std::optional<DrivenEngine> aalina;
    if (!arguments.text("aalina").empty()) {
        aalina = start_with(arguments.text("aalina"), {"OwnBook value false"});
        // Its compiler needs some seconds to reach full speed.
        for (const Phase& phase : oware_phases) {
            timed_search(*aalina, phase.positions.back(), "go movetime 2000");
        }
        if (aalina->nodes() == 0) {
            throw std::runtime_error("this Aalina prints no node count; see docs/figures.md");
        }
        aalina->send("ucinewgame");
    }
    compare("Oware", oware_phases, by_time(parlour, milliseconds), "Aalina",
            aalina ? by_time(*aalina, milliseconds) : Searcher());
}

/// Nodes a second by the wall clock, of engines that search at the same time.
double joint_rate(std::span<DrivenEngine> engines, std::string_view position, int milliseconds) {
    const Stopwatch watch;
    for (DrivenEngine& engine : engines) {
        engine.send(fmt::format("position {}\ngo movetime {}", position, milliseconds));
    }
    double nodes = 0;
    for (DrivenEngine& engine : engines) {
        engine.read_until("bestmove");
        nodes += static_cast<double>(engine.nodes());
    }
    return 1000 * nodes / watch.milliseconds();
}

/// A virtual machine's cores slow down when its neighbours are busy. So the rivals take short turns, and each
/// keeps its best; and two separate engines show how much the cores can give.
void compare_threads(const Arguments& arguments, std::string_view game, const Phases& phases) {
    constexpr int turns = 5;
    std::array engines{start_parlour(arguments, game, 1), start_parlour(arguments, game, 2),
                       start_parlour(arguments, game, 1), start_parlour(arguments, game, 1)};
    const std::span<DrivenEngine> all(engines);
    const std::array rivals{all.subspan(0, 1), all.subspan(1, 1), all.subspan(2, 2)};
    std::array<double, rivals.size()> totals{};
    for (const Phase& phase : phases) {
        for (const std::string_view position : phase.positions) {
            std::array<double, rivals.size()> best{};
            for (std::size_t turn = 0; turn < turns * rivals.size(); ++turn) {
                const std::size_t rival = turn % rivals.size();
                best[rival] = std::max(
                    best[rival], joint_rate(rivals[rival], position, arguments.count("movetime") / turns));
            }
            std::ranges::transform(totals, best, totals.begin(), std::plus());
        }
    }
    fmt::print("Two threads search {:.2f} times the nodes of one in {}, and two engines {:.2f}\n",
               totals[1] / totals[0], game, totals[2] / totals[0]);
}

void run_speed(const Arguments& arguments) {
    compare_merrills(arguments, {"Merrills", "standard", merrills_phases});
    compare_merrills(arguments, {"Twelve Men's Morris",
                                 "twelve",
                                 twelve_phases,
                                 {"PiecesCount value 12", "HasDiagonalLines value true"}});
    compare_oware(arguments);
    compare_threads(arguments, "merrills", merrills_phases);
    compare_threads(arguments, "oware", oware_phases);
}

}  // namespace

Benchmark speed() {
    return {"speed",
            "nodes a second in Merrills and Oware, beside other engines, and on two threads",
            {{"engine", protocol::default_engine(), "the engine's command"},
             {"sanmill", "", "Sanmill's command"},
             {"aalina", "", "the command of an Aalina that prints its node count"},
             {"hash", "256", "the engine's hash table in MB; this is the size of both peers'"},
             {"movetime", "1000", "milliseconds for each position"}},
            run_speed};
}

}  // namespace parlour::bench
