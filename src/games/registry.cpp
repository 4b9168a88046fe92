#include "games/registry.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace parlour {

Result<std::string_view> GameType::find_variant(std::string_view variant) const {
    const auto found = std::ranges::find(variants, to_lower(variant));
    if (found == variants.end()) {
        return fail(errors::bad_value, "{} is not a variant of {}, which has {}{}", quote(variant), name,
                    join(variants, ", "), did_you_mean(variant, variants));
    }
    return *found;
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
