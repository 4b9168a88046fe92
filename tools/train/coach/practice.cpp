#include "tools/train/coach/practice.hpp"

#include "base/random.hpp"
#include "players/registry.hpp"
#include "protocol/commands.hpp"

namespace parlour::train {

std::unique_ptr<Referee> open_game(const GameType& type, const Rules& rules, std::uint64_t seed) {
    constexpr int opening_plies = 4;
    std::unique_ptr<Referee> game =
        *type.start({.rules = rules, .seed = type.has_deals ? fmt::format("{:08x}", seed >> 32) : ""});
    Random random(seed);
    for (int ply = 0; ply < opening_plies && !type.has_deals; ++ply) {
        static_cast<void>(game->play(random.pick(game->legal_moves())));
    }
    return game;
}

Thought think(const GameType& type, const Referee& game, const players::SearchOptions& options,
              const search::Limits& limits, Memory* kept) {
    const auto position = protocol::SetPosition::from(game.view(game.turn()));
    const auto player =
        *(*players::find_player(type.name))->seat(game.setup().rules, position.setup, position.moves);
    Memory fresh(kept != nullptr ? 0 : limits.nodes.value_or(0) / 8);
    Memory& memory = kept != nullptr ? *kept : fresh;
    search::Control control(limits);
    Thought thought{.stage = player->stage()};
    const auto note = [&thought](std::span<const players::ScoredLine> lines) {
        thought.favourites.push_back(lines.front().pv.front());
    };
    thought.lines = player->think({.options = options,
                                   .moves = game.legal_moves(),
                                   .control = control,
                                   .memory = std::as_writable_bytes(std::span(memory.buckets)),
                                   .generation = memory.generation++,
                                   .report = note});
    note(thought.lines);
    thought.nodes = control.nodes();
    return thought;
}

double result_for(Seat seat, const Outcome& outcome) {
    if (!outcome.winner) {
        return 0.5;
    }
    return outcome.places[index_of(seat)] == 1 ? 1 : 0;
}

}  // namespace parlour::train
