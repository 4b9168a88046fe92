#include "tables/merrills/orbits.hpp"

#include <algorithm>
#include <utility>

namespace parlour::merrills {
namespace {

constexpr auto inverses = [] {
    constexpr Points lopsided = 0x000003;
    std::array<std::uint8_t, symmetry_count> table{};
    for (std::uint8_t symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        while (image_of(image_of(lopsided, symmetry), table[symmetry]) != lopsided) {
            ++table[symmetry];
        }
    }
    return table;
}();

}  // namespace

template <BoardKind Kind, int Men>
const Orbits& Orbits::made_once() {
    static const Orbits orbits(board_of(Kind), Men);
    return orbits;
}

const Orbits& Orbits::of(const Board& board, int men) {
    // The diagonals leave the standard board's symmetries as they are.
    static constexpr auto makers = []<int... Men>(std::integer_sequence<int, Men...> /*men*/) {
        return std::array{std::array{&made_once<BoardKind::standard, Men>...},
                          std::array{&made_once<BoardKind::small, Men>...}};
    }(std::make_integer_sequence<int, most_men + 1>());
    return makers[board.points() == all_points ? 0 : 1][men]();
}

Orbits::Orbits(const Board& board, int men) {
    constexpr std::uint32_t unplaced = (1U << 27) - 1;
    std::vector<Points> sets;
    list_sets(board.points(), men, sets);
    places_.assign(sets.size(), {.orbit = unplaced});
    for (std::size_t rank = 0; rank < sets.size(); ++rank) {
        if (places_[rank].orbit == unplaced) {
            const Images images = images_of(board, sets[rank]);
            const bool is_symmetric = std::ranges::count(images, sets[rank]) > 1;
            for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
                places_[ranking_.rank(images[symmetry])] = {
                    static_cast<std::uint32_t>(least_sets_.size()) & unplaced, inverses[symmetry] & 15U,
                    is_symmetric ? 1U : 0U};
            }
            least_sets_.push_back(sets[rank]);
        }
    }
}

}  // namespace parlour::merrills
