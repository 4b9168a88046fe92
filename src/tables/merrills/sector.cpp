#include "tables/merrills/sector.hpp"

namespace parlour::merrills {

std::size_t Sector::slot_of(Points own, Points others) const {
    const Orbits& classes = orbits();
    const Orbits::Place place = classes.place_of(others);
    return place.orbit * row_length() + Ranking::get().rank_beside(board().image_of(own, place.symmetry),
                                                                   classes.least_sets()[place.orbit]);
}

VariantPosition Sector::position_at(std::size_t slot) const {
    const Points others = orbits().least_sets()[slot / row_length()];
    std::size_t rank = slot % row_length();
    Points own = 0;
    for (Points free = board().points() & ~others; std::popcount(own) < mover;) {
        const Points highest = std::bit_floor(free);
        free ^= highest;
        // The sets that manage without the highest free point come first.
        const std::size_t without = tables::binomials[mover - std::popcount(own)][std::popcount(free)];
        if (rank >= without) {
            rank -= without;
            own |= highest;
        }
    }
    return {settings, {own, mover_hand()}, {others, opponent_hand()}};
}

}  // namespace parlour::merrills
