#pragma once

#include <functional>
#include <optional>

#include "clients/core/state/seats.hpp"
#include "clients/terminal/kit/picture.hpp"
#include "games/dominoes/view.hpp"

namespace parlour::terminal {

/// All that goes into a picture of Dominoes. There is no game here, and so no way to draw another hand.
struct SeatScene {
    dominoes::View view;
    /// How many of the last plays to mark.
    std::size_t recent_plays;
    const core::Seats& seats;
    Look look;
    /// Whether the seat's own tiles are left out too.
    bool is_covered = false;
};

/// The picker's part of a picture.
struct Choosing {
    dominoes::Play play;
    bool is_previewed;
    /// The list, in at most this many rows.
    std::function<Picture(int rows)> list;
};

/// The scores, the story, the table, its ends and the seat's tiles; or, of a finished hand, the tiles left.
/// Whatever will not fit in `rows` with its pips is drawn compact.
Picture draw_dominoes(const SeatScene& scene, const Picture& story, int rows,
                      const std::optional<Choosing>& choosing = {});

/// The seat's tiles, each over what to type for it. A tile's click target is `ListPicker::first_piece` and
/// its index.
Picture draw_own_tiles(const SeatScene& scene);

}  // namespace parlour::terminal
