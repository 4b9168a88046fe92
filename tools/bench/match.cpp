#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "games/registry.hpp"
#include "protocol/link/link.hpp"
#include "system/files.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/measure.hpp"

namespace parlour::bench {
namespace {

namespace fs = std::filesystem;
using protocol::Link;
using protocol::Program;

/// A temporary folder for the runners' files, with a link to the engine in it.
class MatchFolder {
public:
    MatchFolder() {
        std::string name = fs::temp_directory_path() / "parlour-bench.XXXXXX";
        if (::mkdtemp(name.data()) == nullptr) {
            throw std::runtime_error("cannot make " + name);
        }
        path_ = name;
        fs::create_symlink(engine_, path_ / "engine");
    }
    MatchFolder(const MatchFolder&) = delete;
    MatchFolder& operator=(const MatchFolder&) = delete;
    ~MatchFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    const fs::path& path() const { return path_; }

    /// Merrills between two of level 1, with a fresh journal and a PGN.
    Program level_1_match(const std::string& flags) const {
        fs::remove(path_ / "run.jsonl");
        const std::string line =
            "-engine name=A -engine name=B -each option.Level=1 -journal run.jsonl -pgnout games.pgn " +
            flags;
        return {engine_.parent_path() / "parlour-match", or_throw(protocol::split_command_line(line)), path_};
    }

private:
    fs::path engine_ = or_throw(protocol::locate({protocol::default_engine()}));
    fs::path path_;
};

/// Runs a match that prints its progress, and calls `look` as it reaches each of these numbers of games.
template <typename Look>
void watch_match(const Program& program, const std::vector<int>& marks, Look look) {
    int games = 0;
    Link match = or_throw(Link::start(program, [&games](std::string_view line) {
        games = parse_integer<int>(line.substr(0, line.find(' '))).value_or(games);
    }));
    for (const int mark : marks) {
        while (games < mark) {
            if (match.receive(protocol::after(std::chrono::milliseconds(5))).status ==
                protocol::LinkStatus::closed) {
                throw std::runtime_error("parlour-match stopped: " + match.error_tail());
            }
        }
        look(match.pid().value());
    }
}

/// Those that the engines made in a journal's first games, which leaves out the openings.
std::size_t moves_in(const std::string& journal, int games) {
    constexpr std::size_t opening_plies = 4;
    std::size_t moves = 0;
    for (const std::string_view line : split(journal, '\n')) {
        if (const auto entry = nlohmann::json::parse(line, nullptr, false);
            entry.contains("moves") && games-- > 0) {
            moves += split_words(entry["moves"].get<std::string>()).size() - opening_plies;
        }
    }
    return moves;
}

void measure_cost(const MatchFolder& folder, int games, std::string_view flags) {
    double seconds = 0;
    const Stopwatch watch;
    watch_match(folder.level_1_match(fmt::format("-rounds 1000000 -ratinginterval {} {}", games, flags)),
                {games}, [&seconds](pid_t match) { seconds = cpu_seconds(match); });
    const double elapsed = watch.milliseconds() / 1000;
    const std::size_t moves = moves_in(or_throw(read_file(folder.path() / "run.jsonl")), games);
    fmt::print("the tool's own CPU: {:.1f} microseconds a move, over {} moves in {:.1f} s, with {}\n",
               seconds * 1e6 / static_cast<double>(moves), moves, elapsed, flags);
}

void measure_growth(const MatchFolder& folder, int games) {
    const int early = std::max(games / 10, 1);
    std::vector<double> sizes;
    // Nothing is kept for a move, so short games will do.
    watch_match(folder.level_1_match(
                    fmt::format("-rounds 10000000 -maxmoves 5 -concurrency 2 -ratinginterval {}", early)),
                {early, games}, [&sizes](pid_t match) { sizes.push_back(resident_megabytes(match)); });
    fmt::print("memory:             {:.1f} MB at {} games and {:.1f} MB at {}: {:.0f} bytes a game\n",
               sizes[0], early, sizes[1], games,
               (sizes[1] - sizes[0]) * (1 << 20) / std::max(games - early, 1));
}

/// Positions after four random plies, which is the only form of opening that cutegames reads.
std::string random_positions(int count) {
    Random random(1);
    std::string lines;
    while (count-- > 0) {
        const auto game = or_throw(or_throw(find_game("merrills"))->start({}));
        while (game->moves().size() < 4) {
            or_throw(game->play(random.pick(game->legal_moves())));
        }
        lines += game->position().value() + '\n';
    }
    return lines;
}

/// Its fastest: it asks only the engine to move whether the game is over, and never whose turn it is.
std::string cutegames_settings(int games) {
    return fmt::format(R"({{"game": "generic", "games": {0}, "concurrency": 1, "ratinginterval": {0},
"protocol": {{"askturn": false, "gameover": "tomove"}}, "timecontrol": {{"type": "nodes", "nodes": 1000000}},
"openings": {{"path": "openings.txt", "repeat": true, "shuffle": false}}, "options": {{"Level": "1", "Seed": "1"}},
"pgn": {{"enabled": true, "path": "games.pgn", "override": true}}, "engines": [
{{"name": "A", "protocol": "UGI", "path": "./engine"}}, {{"name": "B", "protocol": "UGI", "path": "./engine"}}]}})",
                       games);
}

struct Timing {
    double seconds;
    /// To show that both runners played the same games.
    std::ptrdiff_t white_wins;
};

Timing time_runner(const Program& program) {
    fs::remove(program.directory / "games.pgn");
    const Stopwatch watch;
    Link runner = or_throw(Link::start(program));
    const protocol::Deadline deadline = protocol::after(std::chrono::minutes(10));
    while (runner.receive(deadline)) {
    }
    if (const auto status = runner.wait_for_exit(deadline); !status || !status->is_success()) {
        throw std::runtime_error(fmt::format("{} failed: {}", program.command, runner.error_tail()));
    }
    const double seconds = watch.milliseconds() / 1000;
    const std::string pgn = or_throw(read_file(program.directory / "games.pgn"));
    return {seconds, std::ranges::count(split(pgn, '\n'), R"([Result "1-0"])")};
}

void compare_with_cutegames(const MatchFolder& folder, int rounds, const fs::path& cutegames) {
    or_throw(write_file(folder.path() / "openings.txt", random_positions(rounds)));
    or_throw(write_file(folder.path() / "settings.json", cutegames_settings(2 * rounds)));
    const std::string flags =
        fmt::format("-rounds {} -openings file=openings.txt -each option.Seed=1 nodes=1000000", rounds);
    std::vector<double> ratios;
    for (int turn = 0; turn < 3; ++turn) {
        const Timing ours = time_runner(folder.level_1_match(flags));
        const Timing theirs = time_runner({cutegames, {"--settings", "settings.json"}, folder.path()});
        fmt::print("{} games:         {:.2f} s, and {:.2f} s under cutegames; White won {} and {}\n",
                   2 * rounds, ours.seconds, theirs.seconds, ours.white_wins, theirs.white_wins);
        ratios.push_back(theirs.seconds / ours.seconds);
    }
    fmt::print("against cutegames:  {:.2f} times as fast, by the median\n", percentile(ratios, 50));
}

void run_match(const Arguments& arguments) {
    const MatchFolder folder;
    for (const std::string_view flags : {"-concurrency 1", "-concurrency 0", "-use-affinity"}) {
        measure_cost(folder, arguments.count("games"), flags);
    }
    measure_growth(folder, arguments.count("memory-games"));
    if (const std::string& cutegames = arguments.text("cutegames"); !cutegames.empty()) {
        compare_with_cutegames(folder, (arguments.count("games") + 1) / 2,
                               or_throw(protocol::locate({cutegames})));
    }
}

}  // namespace

Benchmark match() {
    return {"match",
            "the tournament tool's own time and memory",
            {{"games", "1000", "games of level 1 for each timing"},
             {"memory-games", "100000", "games over which memory is watched, from a tenth of them"},
             {"cutegames", "", "the path of cutegames, to play the same games under it"}},
            run_match};
}

}  // namespace parlour::bench
