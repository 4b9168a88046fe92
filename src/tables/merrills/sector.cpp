#include "tables/merrills/sector.hpp"

#include <algorithm>

namespace parlour::merrills {

std::vector<Sector> Sector::all() {
    std::vector<Sector> sectors;
    for (int in_hand = 0; in_hand <= 2 * men_per_side; ++in_hand) {
        for (int men = 0; men <= 2 * men_per_side; ++men) {
            for (int fewer = 0; fewer <= men / 2; ++fewer) {
                sectors.push_back({fewer, men - fewer, in_hand});
                sectors.push_back({men - fewer, fewer, in_hand});
            }
        }
    }
    std::erase_if(sectors, [](Sector sector) { return !sector.exists(); });
    sectors.erase(std::unique(sectors.begin(), sectors.end()), sectors.end());
    return sectors;
}

tables::TableSpec Sector::spec() const {
    if (is_placing()) {
        return {number(),
                fmt::format("merrills/{}-{}-hands-{}-{}", mover, opponent, mover_hand(), opponent_hand()),
                (slots() + values_per_byte - 1) / values_per_byte};
    }
    return {number(), fmt::format("merrills/{}-{}", mover, opponent), slots(), mover >= opponent};
}

std::size_t Sector::slot_of(const Position& position) const {
    const Orbits& orbits = Orbits::of(opponent);
    const Orbits::Place place = orbits.place_of(position.opponent().men);
    return place.orbit * row_length() +
           Ranking::get().rank_beside(image_of(position.mover().men, place.symmetry),
                                      orbits.least_sets()[place.orbit]);
}

Position Sector::position_at(std::size_t slot) const {
    const Points others = Orbits::of(opponent).least_sets()[slot / row_length()];
    std::size_t rank = slot % row_length();
    Points own = 0;
    for (Points free = all_points & ~others; std::popcount(own) < mover;) {
        const Points highest = std::bit_floor(free);
        free ^= highest;
        // The sets that manage without the highest free point come first.
        const std::size_t without = tables::binomials[mover - std::popcount(own)][std::popcount(free)];
        if (rank >= without) {
            rank -= without;
            own |= highest;
        }
    }
    return Position(Variant::standard, {own, mover_hand()}, {others, opponent_hand()});
}

tables::Catalogue table_catalogue() {
    tables::Catalogue catalogue;
    for (const Sector sector : Sector::all()) {
        catalogue.push_back(sector.spec());
    }
    return catalogue;
}

}  // namespace parlour::merrills
