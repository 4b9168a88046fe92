#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/outcome.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// Ends a game early on the engines' scores, which needs two seats, or on its length.
class Adjudicator {
public:
    Adjudicator(const Adjudication& rules, int seats) : rules_(rules), seats_(seats) {}

    bool needs_scores() const { return rules_.draw || rules_.resign; }
    /// Call it after each engine's move. `plies` counts that move and the opening's.
    std::optional<Outcome> after_move(Seat mover, std::optional<std::int64_t> score, std::int64_t plies);

private:
    /// How many of a seat's moves in a row have had such a score.
    struct Streak {
        int losing = 0;
        int winning = 0;
    };

    std::optional<Seat> find_loser(Seat mover, std::optional<std::int64_t> score);
    bool is_drawn(std::optional<std::int64_t> score, std::int64_t plies);

    Adjudication rules_;
    int seats_;
    std::array<Streak, 2> streaks_;
    int level_plies_ = 0;
};

}  // namespace parlour::match
