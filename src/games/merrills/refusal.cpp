#include "games/merrills/refusal.hpp"

#include "base/text.hpp"
#include "games/merrills/notation.hpp"

namespace parlour::merrills {
namespace {

std::string list_points(const Board& board, Points points) {
    std::vector<std::string_view> names;
    for (const Point point : board.reading_order()) {
        if ((points & only(point)) != 0) {
            names.push_back(board.name_of(point));
        }
    }
    return join(names, ", ");
}

Result<void> check_step(const VariantPosition& position, VariantMove move) {
    const Board& board = position.board();
    const Force mover = position.mover();
    const std::string_view side = side_name(position.turn());
    if (!move.is_placement() && !position.mover_may_step()) {
        return fail(errors::men_in_hand, "{} has {} in hand, and must place them all before moving", side,
                    mover.in_hand);
    }
    if (move.is_placement() && mover.in_hand == 0) {
        return fail(errors::no_men_in_hand, "{} has no man left to place, and must move one", side);
    }
    if (!move.is_placement() && (mover.men & only(move.from())) == 0) {
        return fail(errors::not_your_man, "{} has no man on {}", side, board.name_of(move.from()));
    }
    if ((position.empty() & only(move.to())) == 0) {
        return fail(errors::occupied, "there is already a man on {}", board.name_of(move.to()));
    }
    if (!move.is_placement() && !position.mover_flies() &&
        (board.neighbours(only(move.from())) & only(move.to())) == 0) {
        return fail(errors::not_adjacent, "{} is not one step along a line from {}", board.name_of(move.to()),
                    board.name_of(move.from()));
    }
    if (position.barred_step() == move.arrival()) {
        return fail(
            errors::mill_again,
            "the man on {} has just closed a mill, and may not go straight back to {} to close another",
            board.name_of(move.from()), board.name_of(move.to()));
    }
    return {};
}

Result<void> check_count(const VariantPosition& position, VariantMove move) {
    const int due = position.captures_due(move);
    if (due == 2 && !move.takes_two()) {
        return fail(errors::must_remove, "this closes two mills, so it must take two men, the first from {}",
                    list_points(position.board(), position.takeable()));
    }
    if (due == 1 && !move.is_capture()) {
        return fail(errors::must_remove, "this closes a mill, so it must take one of {}",
                    list_points(position.board(), position.takeable()));
    }
    const int mills = position.mills_closed_by(move);
    if (move.is_capture() && mills == 0) {
        return fail(errors::nothing_to_remove, "this closes no mill, so it takes no man");
    }
    if (move.takes_two() && (mills == 1 || position.settings().double_mill == 1)) {
        return fail(errors::nothing_to_remove, "{}, so it takes only one man",
                    mills == 1 ? "this closes one mill" : "a double mill counts as one under these rules");
    }
    return {};
}

Result<void> check_victims(const VariantPosition& position, VariantMove move) {
    const Board& board = position.board();
    Points enemies = position.opponent().men;
    for (const Point taken : {move.taken(), move.second_taken()}) {
        if (taken != Point::none && (enemies & only(taken)) == 0) {
            return fail(errors::no_man_there, "{} has no man on {} to take",
                        side_name(opponent_of(position.turn())), board.name_of(taken));
        }
        enemies ^= only(taken);
    }
    if (position.allows(move)) {
        return {};
    }
    // One of two men may be free to go first, and then it is the other that is safe.
    const Points free = move.all_taken() & position.takeable();
    const Points first = free & -free;
    const Point safe = first == only(move.taken()) ? move.second_taken() : move.taken();
    const Points choices = position.takeable_of(position.opponent().men ^ first);
    return fail(errors::man_in_mill, "the man on {} is safe in a mill; {}", board.name_of(safe),
                choices != 0 ? "take one of " + list_points(board, choices) : "leave that capture out");
}

}  // namespace

Result<void> check_move(const VariantPosition& position, VariantMove move) {
    auto checked = check_step(position, move);
    checked = checked ? check_count(position, move) : checked;
    return checked ? check_victims(position, move) : checked;
}

}  // namespace parlour::merrills
