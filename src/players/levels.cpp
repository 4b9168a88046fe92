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

int softmax_bonus(int temperature, Random& random) {
    // The middles of 32 equal slices of the distribution, from the lowest, in 64ths.
    constexpr std::array quantiles{0,   20,  31,  40,  48,  55,  61,  67,  73,  79,  84,
                                   90,  95,  101, 106, 112, 118, 124, 130, 136, 143, 150,
                                   158, 166, 176, 186, 198, 212, 229, 252, 286, 357};
    return temperature * random.pick(quantiles) / 64;
}

Handicap apply_level(search::Plan& plan, const Levels& levels, std::span<const Level> rungs,
                     const SearchOptions& options, std::uint64_t luck) {
    Random random(luck);
    const std::uint64_t mixing = random.next();
    const int number = level_for(options, mixing);
    const Level& level =
        options.rung ? rung_for(rungs, *options.rung, mixing) : levels[std::max(number, 1) - 1];
    plan.depth = {level.depth};
    plan.nodes = level.nodes;
    if (level.sight == Sight::network) {
        // Wider than full strength's, since the moves' bonuses unsettle the best score.
        plan.stride.aspiration = 25;
        plan.uses_unfinished_iteration = true;
    }
    if (options.rung) {
        // The first of equals is played.
        random.shuffle(plan.moves);
        plan.moves.resize(level.depth > 0 ? plan.moves.size() : 1);
        for (search::RootMove& move : plan.moves) {
            move.bonus = softmax_bonus(level.temperature, random);
        }
        const bool glances = static_cast<int>(random.below(100)) < level.glances;
        plan.depth = {glances ? 1 : level.depth};
        return {.sight = glances ? Sight::naive : level.sight, .greed = level.greed};
    }
    if (number == 0) {
        plan.moves = {random.pick(plan.moves)};
        return {level.sight};
    }
    for (search::RootMove& move : plan.moves) {
        move.bonus = static_cast<int>(scale_below(hash_combine(luck, move.code), level.noise + 1));
    }
    const auto roll = static_cast<int>(random.below(100));
    const std::size_t slip =
        (roll < level.second_best + level.third_best ? 1 : 0) + (roll < level.third_best ? 1 : 0);
    const std::size_t rank = std::min(slip, plan.moves.size() - 1);
    plan.variations = rank + 1;
    return {.sight = level.sight, .rank_to_play = rank, .slips = level.second_best > 0};
}

}  // namespace parlour::players
