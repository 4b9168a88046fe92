#include "players/levels.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/random.hpp"

namespace parlour::players {

int level_for(const SearchOptions& options, std::uint64_t luck) {
    constexpr int skill_per_level = top_skill / top_level;
    return options.skill
               ? (*options.skill + static_cast<int>(scale_below(luck, skill_per_level))) / skill_per_level
               : options.level;
}

std::size_t apply_level(search::Plan& plan, const Levels& levels, const SearchOptions& options,
                        std::uint64_t luck) {
    Random random(luck);
    const int number = level_for(options, random.next());
    const Level& level = levels[std::max(number, 1) - 1];
    plan.depth = {level.depth};
    plan.nodes = level.nodes;
    if (number == 0) {
        plan.moves = {random.pick(plan.moves)};
        return 0;
    }
    for (search::RootMove& move : plan.moves) {
        move.bonus = static_cast<int>(scale_below(hash_combine(luck, move.code), level.noise + 1));
    }
    const auto roll = static_cast<int>(random.below(100));
    const std::size_t slip =
        (roll < level.second_best + level.third_best ? 1 : 0) + (roll < level.third_best ? 1 : 0);
    const std::size_t rank = std::min(slip, plan.moves.size() - 1);
    plan.variations = rank + 1;
    return rank;
}

}  // namespace parlour::players
