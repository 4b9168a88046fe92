#include <vector>

#include "games/dominoes/game.hpp"
#include "players/dominoes/greedy.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/driven_engine.hpp"
#include "tools/bench/measure.hpp"

namespace parlour::bench {
namespace {

dominoes::Game dominoes_game(std::string_view variant, int number) {
    return or_throw(
        dominoes::Game::start({.rules = {.variant = std::string(variant)}, .seed = std::to_string(number)}));
}

/// Millions of plays a second, in whole hands.
double greedy_rate(std::string_view variant, int milliseconds) {
    // Too many for a branch predictor to learn.
    constexpr int deals = 20'000;
    std::vector<dominoes::Position> starts;
    starts.reserve(deals);
    for (int number = 0; number < deals; ++number) {
        starts.push_back(dominoes_game(variant, number).hands().front().now());
    }
    double plays = 0;
    const Stopwatch watch;
    while (watch.milliseconds() < milliseconds) {
        for (dominoes::Position position : starts) {
            plays += play_out_greedily(position, dominoes::tile_count);
        }
    }
    return plays / watch.milliseconds() / 1000;
}

/// Millions of nodes a second, over the moves of a game that the engine plays against itself.
double search_rate(DrivenEngine& engine, std::string_view variant, int milliseconds) {
    constexpr int move_time = 20;
    double nodes = 0;
    const Stopwatch watch;
    for (int number = 0; watch.milliseconds() < milliseconds; ++number) {
        dominoes::Game game = dominoes_game(variant, number);
        while (!game.outcome() && watch.milliseconds() < milliseconds) {
            engine.send(fmt::format("position {}\ngo movetime {}", game.view(game.turn()), move_time));
            const std::string answer = engine.read_until("bestmove");
            nodes += static_cast<double>(engine.nodes());
            or_throw(game.play(split_words(answer).at(1)));
        }
    }
    return nodes / watch.milliseconds() / 1000;
}

void measure_playouts(const Arguments& arguments) {
    const int milliseconds = arguments.count("milliseconds");
    DrivenEngine engine = DrivenEngine::start(arguments.text("engine"), {"--game", "dominoes"});
    engine.wait_until_ready();
    fmt::print("The fewest seats, one thread, millions of plays a second\n{:16} {:>8} {:>12}\n", "variant",
               "greedy", "full search");
    for (const std::string_view variant : dominoes::game_type().variants) {
        const double greedy = greedy_rate(variant, milliseconds);
        fmt::print("{:16} {:8.1f} {:12.1f}\n", variant, greedy, search_rate(engine, variant, milliseconds));
    }
}

}  // namespace

Benchmark playouts() {
    return {"playouts",
            "Dominoes: greedy play-outs on their own, and the full search",
            {{"engine", protocol::default_engine(), "the engine's command"},
             {"milliseconds", "2000", "for each figure"}},
            measure_playouts};
}

}  // namespace parlour::bench
