#pragma once

#include "games/dominoes/event.hpp"
#include "games/dominoes/settings.hpp"

namespace parlour::dominoes {

/// The part of what every seat knows that is cheap enough to keep up in a play-out.
struct CommonKnowledge {
    Tiles played = 0;
    /// Tiles that a seat is sure not to hold, once it has finished drawing.
    PerSeat<Tiles> lacked;
    bool has_just_drawn = false;

    /// `fitting` is what the table takes.
    constexpr void observe(const Event& event, Tiles fitting) {
        if (event.kind == Event::Kind::play) {
            played |= only(*event.tile);
        } else {
            // A tile drawn and kept may be of any suit lacked before.
            lacked[event.seat] = (has_just_drawn ? 0 : lacked[event.seat]) | fitting;
        }
        has_just_drawn = event.kind == Event::Kind::draw;
    }
};

}  // namespace parlour::dominoes
