#include "engine/session/counting.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "search/transposition_table.hpp"

namespace parlour::errors {
constexpr ErrorCode no_memory{"no_memory"};
}  // namespace parlour::errors

namespace parlour::engine {
namespace {

/// A client that has gone looks like one that has only closed its sending side, until a write to it fails.
/// So a count, which is otherwise silent, speaks now and then while nothing is being read from the client.
std::function<void()> client_probe(const CommandContext& context) {
    return [&context] {
        if (context.host.allowance.is_remote && (context.inbox.is_closed() || context.inbox.is_full())) {
            context.outlet.say(protocol::Remark{"still counting"});
        }
    };
}

}  // namespace

void run_bench(const SessionOptions& options, const CommandContext& context) {
    const players::PlayerType& game = *options.game;
    constexpr std::size_t megabytes = 16;
    const search::HashMemory memory(megabytes, context.host.memory);
    if (memory.megabytes() < megabytes) {
        context.outlet.complain(fail(errors::no_memory, "bench needs {} MB of hash memory", megabytes));
        return;
    }
    // Beforehand, so that the speed is the search's alone.
    search::TranspositionTable(memory.bytes(), 0).spread();
    search::Nodes nodes = 0;
    search::Duration time{};
    unsigned generation = 0;
    for (const auto& [setup, moves, limits] : game.bench) {
        const auto player = *game.seat(Rules(), setup, moves);
        search::Control control(limits, &context.host.permits, client_probe(context));
        const Inbox::Watch watch(context.inbox, control, Inbox::Work::bench);
        const players::ScoredLine best = player
                                             ->think({.moves = *player->choices(),
                                                      .control = control,
                                                      .memory = memory.bytes(),
                                                      .generation = generation++})
                                             .front();
        if (control.is_stopped()) {
            context.outlet.say(protocol::Remark{"bench was stopped"});
            return;
        }
        nodes += control.nodes();
        time += control.elapsed();
        context.outlet.say(protocol::Remark{
            fmt::format("position {} of {}: {} at depth {}, {} nodes", generation, game.bench.size(),
                        options.move_printer().moves(best.pv.front()), best.depth, control.nodes())});
    }
    context.outlet.say(
        protocol::FreeText{fmt::format("nodes {} nps {}", nodes, search::per_second(nodes, time))});
}

void run_perft(int depth, const players::Player& player, MovePrinter printer, const CommandContext& context) {
    search::Control control({.ceiling = context.host.allowance.max_move_time}, &context.host.permits,
                            client_probe(context));
    const Inbox::Watch watch(context.inbox, control, Inbox::Work::perft);
    const auto counts = player.perft(std::max(depth, 1), control, best_instruction_set());
    if (!counts) {
        context.outlet.complain(counts.error());
    } else if (depth == 0) {
        context.outlet.say(protocol::FreeText{"nodes 1"});
    } else if (control.is_halted()) {
        context.outlet.say(protocol::Remark{"perft was stopped"});
    } else {
        std::vector<protocol::Reply> lines;
        std::uint64_t total = 0;
        for (const auto& [move, nodes] : *counts) {
            lines.emplace_back(protocol::FreeText{fmt::format("{}: {}", printer.moves(move), nodes)});
            total += nodes;
        }
        lines.emplace_back(protocol::FreeText{fmt::format("nodes {}", total)});
        context.outlet.say(lines);
    }
}

}  // namespace parlour::engine
