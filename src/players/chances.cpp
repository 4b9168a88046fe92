#include "players/chances.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "base/fixed_point.hpp"

namespace parlour::players {

Chances ChanceCurve::at(int score) const {
    const auto chance_beyond = [this](int lead) {
        constexpr int even = 1 << 20;
        const int odds = halved(even, 256 * std::abs(lead) / doubling);
        const int lesser = (Chances::whole * odds + (even + odds) / 2) / (even + odds);
        return lead > 0 ? Chances::whole - lesser : lesser;
    };
    return {chance_beyond(score - margin), chance_beyond(-score - margin)};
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
