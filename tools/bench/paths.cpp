#include <algorithm>
#include <vector>

#include "players/registry.hpp"
#include "system/pages.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/measure.hpp"

namespace parlour::bench {
namespace {

struct Run {
    search::Nodes nodes = 0;
    double milliseconds = 0;
};

/// The searches of the engine's `bench`.
Run run_cases(const players::PlayerType& game, InstructionSet set) {
    constexpr std::size_t hash_bytes = std::size_t{16} << 20;
    Run run;
    for (const players::BenchCase& each : game.bench) {
        const auto player = or_throw(game.seat({}, each.setup, each.moves));
        const Pages memory = Pages::zeroed(hash_bytes).value();
        search::Control control(each.limits);
        const Stopwatch watch;
        player->think({.options = {.instruction_set = set},
                       .moves = or_throw(player->choices()),
                       .control = control,
                       .memory = memory.bytes()});
        run = {run.nodes + control.nodes(), run.milliseconds + watch.milliseconds()};
    }
    return run;
}

double median_gain(const std::vector<Run>& slow, const std::vector<Run>& fast) {
    std::vector<double> gains(slow.size());
    std::ranges::transform(slow, fast, gains.begin(), [](const Run& one, const Run& other) {
        return one.milliseconds / other.milliseconds;
    });
    return percentile(gains, 50);
}

/// The paths take turns, and each keeps its best time. A machine's speed drifts, so a ratio is the median of
/// those within each turn.
void compare_paths(const Arguments& arguments) {
    const std::vector<InstructionSet> sets = instruction_sets();
    for (const players::PlayerType& game : players::player_types()) {
        std::vector<std::vector<Run>> runs(sets.size());
        for (int turn = 0; turn < arguments.count("turns"); ++turn) {
            for (std::size_t index = 0; index < sets.size(); ++index) {
                runs[index].push_back(run_cases(game, sets[index]));
            }
        }
        for (std::size_t index = 0; index < sets.size(); ++index) {
            const auto [nodes, milliseconds] = std::ranges::min(runs[index], {}, &Run::milliseconds);
            fmt::print("{:9} {:9} {:8} nodes, {:5.2f} million a second{}\n", game.game, name_of(sets[index]),
                       nodes, static_cast<double>(nodes) / milliseconds / 1000,
                       index == 0
                           ? ""
                           : fmt::format(", {:.3f} times {}", median_gain(runs[index - 1], runs[index]),
                                         name_of(sets[index - 1])));
        }
    }
}

}  // namespace

Benchmark paths() {
    return {"paths",
            "nodes a second in each instruction set that this processor has",
            {{"turns", "3", "how often each is timed"}},
            compare_paths};
}

}  // namespace parlour::bench
