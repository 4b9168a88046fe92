#include "games/merrills/refusal.hpp"

#include "base/text.hpp"
#include "games/merrills/notation.hpp"

namespace parlour::merrills {
namespace {

std::string list_points(Points points) {
    std::vector<std::string_view> names;
    for (const Point point : reading_order) {
        if ((points & only(point)) != 0) {
            names.push_back(name_of(point));
        }
    }
    return join(names, ", ");
}

Result<void> check_step(const Position& position, Move move) {
    const Force mover = position.mover();
    const std::string_view side = side_name(position.turn());
    if (!move.is_placement() && mover.in_hand > 0) {
        return fail(errors::men_in_hand, "{} has {} in hand, and must place them all before moving", side,
                    mover.in_hand);
    }
    if (move.is_placement() && mover.in_hand == 0) {
        return fail(errors::no_men_in_hand, "{} has no man left to place, and must move one", side);
    }
    if (!move.is_placement() && (mover.men & only(move.from())) == 0) {
        return fail(errors::not_your_man, "{} has no man on {}", side, name_of(move.from()));
    }
    if ((position.empty() & only(move.to())) == 0) {
        return fail(errors::occupied, "there is already a man on {}", name_of(move.to()));
    }
    if (!move.is_placement() && !position.mover_flies() &&
        (neighbours(only(move.from())) & only(move.to())) == 0) {
        return fail(errors::not_adjacent, "{} is not one step along a line from {}", name_of(move.to()),
                    name_of(move.from()));
    }
    return {};
}

Result<void> check_capture(const Position& position, Move move) {
    const bool closes_mill = mills_through(move.to(), position.mover().men ^ only(move.from())) > 0;
    const Points enemies = position.opponent().men;
    if (!move.is_capture()) {
        if (closes_mill && enemies != 0) {
            return fail(errors::must_remove, "this closes a mill, so it must take one of {}",
                        list_points(position.takeable()));
        }
        return {};
    }
    if (!closes_mill) {
        return fail(errors::nothing_to_remove, "this closes no mill, so it takes no man");
    }
    if ((enemies & only(move.taken())) == 0) {
        return fail(errors::no_man_there, "{} has no man on {} to take",
                    side_name(opponent_of(position.turn())), name_of(move.taken()));
    }
    if ((position.takeable() & only(move.taken())) == 0) {
        return fail(errors::man_in_mill, "the man on {} is safe in a mill; take one of {}",
                    name_of(move.taken()), list_points(position.takeable()));
    }
    return {};
}

}  // namespace

Result<void> check_move(const Position& position, Move move) {
    auto step = check_step(position, move);
    return step ? check_capture(position, move) : step;
}

}  // namespace parlour::merrills
