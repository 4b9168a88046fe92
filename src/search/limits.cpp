#include "search/limits.hpp"

#include <algorithm>

namespace parlour::search {

Nodes per_second(Nodes nodes, Duration time) {
    const std::chrono::duration<double> seconds = std::max(time, Duration(1));
    return static_cast<Nodes>(static_cast<double>(nodes) / seconds.count());
}

TimeBudget budget_for(const TimeControl& clock) {
    using namespace std::chrono_literals;
    constexpr int moves_expected = 30;
    // Some time is never planned for, so that a stall of the machine does not lose the game.
    const Duration reserve = std::min<Duration>(clock.remaining * 3 / 4, 200ms);
    const Duration usable = std::max<Duration>(clock.remaining - clock.overhead - reserve, 0ms);
    const int moves = std::clamp(clock.moves_to_go.value_or(moves_expected), 1, moves_expected);
    const Duration target = usable / (moves + 1) + clock.increment / 2;
    const Duration most = std::min(4 * target, moves == 1 ? usable * 4 / 5 : usable / 2);
    return {std::min(target, most), most};
}

}  // namespace parlour::search
