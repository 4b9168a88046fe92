#include "games/dominoes/refusal.hpp"

#include "games/dominoes/notation.hpp"

namespace parlour::dominoes {

Result<void> check_play(const Table& table, Tiles hand, Seat seat, Play play) {
    if (!contains(hand, play.tile)) {
        return fail(errors::tile_not_held, "seat {} does not hold {}", number_of(seat), to_text(play.tile));
    }
    if (contains(table.fitting(play.arm), play.tile)) {
        return {};
    }
    if (table.is_open(play.arm)) {
        return fail(errors::end_mismatch, "{} does not fit arm {}, which shows a {}", to_text(play.tile),
                    letter_of(play.arm), table.face(play.arm));
    }
    if (table.is_empty() && !contains(table.fitting(), play.tile)) {
        const Tile lead = heaviest_of(table.fitting());
        return fail(errors::must_lead, "seat {} must lead {}, the {} dealt", number_of(seat), to_text(lead),
                    is_double(lead) ? "highest double" : "heaviest tile");
    }
    if (table.is_empty()) {
        return fail(errors::arm_closed, "the first tile is played on arm L");
    }
    return fail(errors::arm_closed, "arm {} is closed: it needs a spinner with a tile on both its sides",
                letter_of(play.arm));
}

}  // namespace parlour::dominoes
