#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/merrills/settings.hpp"
#include "tables/merrills/ranking.hpp"

namespace parlour::merrills {

/// The classes into which a board's symmetries divide the sets of so many men. The least set stands for its
/// class.
class Orbits {
public:
    /// Where a set belongs.
    struct Place {
        std::uint32_t orbit : 27;
        /// A symmetry that takes the set to the least of its class.
        std::uint32_t symmetry : 4;
        /// Whether more than one symmetry does so.
        std::uint32_t is_symmetric : 1;
    };

    /// How many classes there are, without making them.
    static constexpr std::uint32_t count(const Board& board, int men) {
        return board.points() == all_points ? counts[men] : small_counts[men];
    }

    /// Made when they are first asked for.
    static const Orbits& of(const Board& board, int men);

    Place place_of(Points set) const { return places_[ranking_.rank(set)]; }
    /// In order.
    std::span<const Points> least_sets() const { return least_sets_; }

private:
    static constexpr std::array<std::uint32_t, most_men + 1> counts{
        1, 4, 30, 158, 757, 2830, 8774, 22188, 46879, 82880, 124124, 157668, 170854};
    static constexpr std::array<std::uint32_t, 7> small_counts{1, 2, 14, 42, 140, 294, 554};

    Orbits(const Board& board, int men);

    template <BoardKind Kind, int Men>
    static const Orbits& made_once();

    const Ranking& ranking_ = Ranking::get();
    std::vector<Place> places_;
    std::vector<Points> least_sets_;
};

using Images = std::array<Points, symmetry_count>;

constexpr Images images_of(const Board& board, Points set) {
    Images images{};
#pragma GCC unroll 16
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        images[symmetry] = board.image_of(set, symmetry);
    }
    return images;
}

}  // namespace parlour::merrills
