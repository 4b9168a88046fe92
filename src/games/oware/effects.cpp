#include "games/oware/game.hpp"
#include "games/oware/houses.hpp"

namespace parlour::oware {
namespace {

effects::SeedsSown follow_seeds(const Position& before, Move move) {
    const int origin = first_house_of(before.turn()) + move.house();
    const int seeds = before.seeds_in(move);
    effects::SeedsSown sown{.seat = before.turn(), .from = house_name(origin), .laps = seeds >= house_count};
    for (int house = origin; std::ssize(sown.houses) < seeds;) {
        house = (house + 1) % house_count;
        if (house != origin) {
            sown.houses.push_back(house_name(house));
        }
    }
    return sown;
}

std::vector<std::string> name_houses(Seat owner, LaneSet houses) {
    std::vector<std::string> names;
    for (const int house : EachBit(houses)) {
        names.push_back(house_name(first_house_of(owner) + house));
    }
    return names;
}

}  // namespace

Effects Game::last_effects(std::optional<Seat> /*viewer*/) const {
    if (moves().empty()) {
        return {};
    }
    const Seat sower = before_.turn();
    const Move move = *parse_move(moves().back(), sower);
    const Position::Sown sown = before_.sow(move);
    Effects done{follow_seeds(before_, move)};
    if (sown.captured != 0) {
        done.emplace_back(effects::SeedsCaptured{sower, name_houses(turn(), sown.captured), sown.gain()});
    } else if (sown.is_grand_slam) {
        const LaneSet occupied = sown.board.above(0) >> far_row & row_lanes;
        done.emplace_back(effects::CaptureForfeited{sower, name_houses(turn(), occupied)});
    }
    for (const Seat side : {Seat::p1, Seat::p2}) {
        if (is_swept_ && seeds_in_row(now_, side) > 0) {
            done.emplace_back(effects::RowSwept{side, seeds_in_row(now_, side)});
        }
    }
    return done;
}

}  // namespace parlour::oware
