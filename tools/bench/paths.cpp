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

/// The paths take turns, and each keeps its best time.
void compare_paths(const Arguments& arguments) {
    const std::vector<InstructionSet> sets = instruction_sets();
    for (const players::PlayerType& game : players::player_types()) {
        std::vector<Run> best(sets.size());
        for (int turn = 0; turn < arguments.count("turns"); ++turn) {
            for (std::size_t index = 0; index < sets.size(); ++index) {
                const Run run = run_cases(game, sets[index]);
                best[index] = turn == 0 || run.milliseconds < best[index].milliseconds ? run : best[index];
            }
        }
        for (std::size_t index = 0; index < sets.size(); ++index) {
            const auto [nodes, milliseconds] = best[index];
            fmt::print("{:9} {:9} {:8} nodes, {:5.2f} million a second{}\n", game.game, name_of(sets[index]),
                       nodes, static_cast<double>(nodes) / milliseconds / 1000,
                       index == 0
                           ? ""
                           : fmt::format(", {:.2f} times {}", best[index - 1].milliseconds / milliseconds,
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
