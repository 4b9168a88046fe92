#include "clients/core/words/game_traits.hpp"

#include <algorithm>
#include <array>

namespace parlour::core {

const GameTraits& traits_of(const GameType& type) {
    const std::array all{&merrills_traits(), &oware_traits(), &dominoes_traits()};
    return *all.at(std::ranges::find(all, type.name, &GameTraits::game) - all.begin());
}

std::optional<std::string_view> forfeit_words(const Outcome& outcome) {
    if (outcome.reason == "timeout") {
        return "ran out of time";
    }
    return outcome.reason == "resign" ? std::optional("resigned") : std::nullopt;
}

}  // namespace parlour::core
