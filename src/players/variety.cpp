#include "players/variety.hpp"

#include "base/random.hpp"

namespace parlour::players {

void vary(std::vector<search::RootMove>& moves, int margin, std::uint64_t luck) {
    // Not the numbers that a level's slips use.
    Random random(~luck);
    random.shuffle(moves);
    // With an even spread, a move near the edge of the margin would hardly ever be chosen. So half of the
    // moves get most of it, and the rest of it settles near ties.
    const int spread = margin / 4;
    for (search::RootMove& move : moves) {
        move.bonus += random.below(2) == 0 ? margin - spread : 0;
        move.bonus += static_cast<int>(random.below(spread + 1));
    }
}

}  // namespace parlour::players
