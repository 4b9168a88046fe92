#include "games/registry.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "games/dominoes/game.hpp"
#include "games/merrills/game.hpp"
#include "games/oware/game.hpp"

namespace parlour {

Result<std::string_view> GameType::find_variant(std::string_view variant) const {
    const auto found = std::ranges::find(variants, to_lower(variant));
    if (found == variants.end()) {
        return fail(errors::bad_value, "{} is not a variant of {}, which has {}{}", quote(variant), name,
                    join(variants, ", "), did_you_mean(variant, variants));
    }
    return *found;
}

std::span<const GameType> game_types() {
    static const std::array types{
        merrills::game_type(),
        oware::game_type(),
        dominoes::game_type(),
    };
    return types;
}

Result<const GameType*> find_game(std::string_view name) {
    const std::string wanted = to_lower(name);
    std::vector<std::string_view> names;
    for (const GameType& type : game_types()) {
        if (type.name == wanted || std::ranges::count(type.aliases, wanted) > 0) {
            return &type;
        }
        names.push_back(type.name);
    }
    return fail(errors::bad_value, "{} is not a game{}", quote(name),
                did_you_mean(name, names, "; the games are " + join(names, ", ")));
}

}  // namespace parlour
