#pragma once

#include "games/dominoes/event.hpp"
#include "games/dominoes/settings.hpp"
#include "players/dominoes/greedy.hpp"

namespace parlour::dominoes {

/// The part of what every seat knows that is cheap enough to keep up in a play-out.
struct CommonKnowledge {
    Tiles played = 0;
    /// Tiles that a seat is sure not to hold, once it has finished drawing.
    PerSeat<Tiles> lacked;
    /// Tiles that it is unlikely to hold, since they would have scored when it chose a play that did not.
    PerSeat<Tiles> spurned;
    /// The tiles that would score now.
    Tiles scoring = 0;
    bool has_just_drawn = false;

    /// `table` is as the event left it.
    constexpr void observe(const Event& event, const Table& table, Counting counting) {
        if (event.kind == Event::Kind::play) {
            played |= only(*event.tile);
            spurned[event.seat] |= event.points == 0 ? scoring : 0;
            scoring = scoring_tiles(table, counting);
        } else {
            // A tile drawn and kept may be any that was lacked or spurned before.
            lacked[event.seat] = (has_just_drawn ? 0 : lacked[event.seat]) | table.fitting();
            spurned[event.seat] = has_just_drawn ? 0 : spurned[event.seat];
        }
        has_just_drawn = event.kind == Event::Kind::draw;
    }
};

}  // namespace parlour::dominoes
