#include "clients/terminal/oware/sown_move.hpp"

#include "games/oware/notation.hpp"

namespace parlour::terminal {

std::string house_name(int house) {
    return to_text(oware::Move::from_house(house % oware::houses_per_row),
                   seat_at(house / oware::houses_per_row));
}

SownMove SownMove::of(const oware::Position& before, oware::Move move) {
    const int origin = static_cast<int>(index_of(before.turn())) * oware::houses_per_row + move.house();
    SownMove sown{.side = before.turn(), .seeds = before.seeds_in(move), .last = origin};
    for (int left = sown.seeds; left > 0;) {
        sown.last = (sown.last + 1) % house_count;
        if (sown.last != origin) {
            sown.marks[sown.last] = '+';
            --left;
        }
    }
    sown.marks[origin] = '-';
    sown.marks[sown.last] = '*';

    const auto result = before.sow(move);
    sown.gain = result.gain();
    sown.is_forfeited = result.is_grand_slam && result.captured == 0;
    // A grand slam's run is every house of the far row that has seeds.
    const oware::LaneSet run =
        sown.is_forfeited ? result.board.above(0) >> oware::far_row & oware::row_lanes : result.captured;
    for (const int lane : EachBit(run)) {
        const int house = static_cast<int>(index_of(opponent_of(sown.side))) * oware::houses_per_row + lane;
        sown.marks[house] = sown.is_forfeited ? '!' : 'x';
        sown.run.push_back(house_name(house));
    }
    return sown;
}

}  // namespace parlour::terminal
