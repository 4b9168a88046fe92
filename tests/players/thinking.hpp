#pragma once

#include <memory>
#include <string_view>

#include "games/registry.hpp"
#include "players/registry.hpp"
#include "protocol/commands.hpp"
#include "search/hash_memory.hpp"
#include "tests/support/results.hpp"

namespace parlour::test {

/// A player at the position that these words, which follow `position`, give.
inline std::unique_ptr<players::Player> seated(std::string_view game, std::string_view words,
                                               std::string_view variant = {}) {
    const auto position = protocol::SetPosition::from(words);
    const Rules rules{.variant = variant.empty() ? std::nullopt : std::optional(std::string(variant))};
    return must(must(players::find_player(game))->seat(rules, position.setup, position.moves));
}

struct Thinking {
    /// The result, and every finding that was reported before it.
    std::vector<players::ScoredLine> best;
    std::vector<players::ScoredLine> all;
    search::Nodes nodes = 0;

    const std::string& move() const { return best.front().pv.front(); }
    int score() const { return best.front().score; }
};

inline Thinking think(const players::Player& player, const players::SearchOptions& options,
                      const search::Limits& limits = {}) {
    search::MemoryBudget budget(1);
    const search::HashMemory memory(1, budget);
    search::Control control(limits);
    Thinking thinking;
    const auto keep = [&](std::span<const players::ScoredLine> scored_lines) {
        thinking.all.insert(thinking.all.end(), scored_lines.begin(), scored_lines.end());
    };
    thinking.best = player.think({.options = options,
                                  .moves = must(player.choices()),
                                  .control = control,
                                  .memory = memory.bytes(),
                                  .report = keep});
    keep(thinking.best);
    thinking.nodes = control.nodes();
    return thinking;
}

}  // namespace parlour::test
