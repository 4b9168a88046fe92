#include "players/dominoes/continuation.hpp"

#include <algorithm>

#include "players/dominoes/determinizer.hpp"

namespace parlour::dominoes {
namespace {

/// The play that is made in most of the worlds. The others are dropped.
Play keep_commonest_play(std::vector<World>& worlds) {
    std::vector<Play> plays;
    std::ranges::transform(worlds, std::back_inserter(plays), &World::usual_move);
    const Play commonest =
        std::ranges::max(plays, {}, [&](Play play) { return std::ranges::count(plays, play); });
    std::erase_if(worlds, [&](const World& world) { return world.usual_move() != commonest; });
    return commonest;
}

}  // namespace

std::vector<Play> likely_line(const View& view, const Deals& deals, const Assessment& assessment) {
    constexpr int guesses = 16;
    std::vector<Play> line{assessment.play};
    if (assessment.depth <= 1) {
        return line;
    }
    Determinizer determinizer(view, deals);
    Random random(0);
    search::Nodes uncounted = 0;
    std::vector<World> worlds;
    std::generate_n(std::back_inserter(worlds), guesses,
                    [&] { return determinizer.next(random, uncounted); });

    while (std::ssize(line) < assessment.depth) {
        const Seat next = view.settings().next(worlds.front().position.turn);
        for (World& world : worlds) {
            world.play_until_chance(line.back());
        }
        std::erase_if(worlds, [&](const World& world) {
            return world.is_over() || world.awaits_chance() || world.position.turn != next;
        });
        // A line that rests on one guess is no longer likely.
        if (worlds.size() < 2) {
            break;
        }
        const bool is_solved = line.size() <= assessment.solution.size();
        line.push_back(is_solved ? assessment.solution[line.size() - 1] : keep_commonest_play(worlds));
    }
    return line;
}

}  // namespace parlour::dominoes
