#include "players/chances.hpp"

#include <algorithm>
#include <stdexcept>

namespace parlour::players {

Chances ChanceCurve::at(int score) const {
    const auto win_at = [this](int lead) {
        const auto above = static_cast<std::size_t>(std::ranges::upper_bound(scores, lead) - scores.begin());
        if (above == 0 || above == scores.size()) {
            return above == 0 ? wins.front() : wins.back();
        }
        const std::size_t below = above - 1;
        return wins[below] +
               (wins[above] - wins[below]) * (lead - scores[below]) / (scores[above] - scores[below]);
    };
    // Where the two overlap, the likelier gives way.
    const auto beside = [](int own, int other) {
        return std::min(own, std::max(Chances::whole - other, Chances::whole / 2));
    };
    const int win = win_at(score);
    const int loss = win_at(-score);
    return {beside(win, loss), beside(loss, win)};
}

const FittedChances& FittedChances::of(std::string_view game, std::string_view variant) {
    for (const FittedChances& each : fitted_chances()) {
        if (each.game == game && each.variant == variant) {
            return each;
        }
    }
    throw std::logic_error("a variant has no fitted chances");
}

}  // namespace parlour::players
