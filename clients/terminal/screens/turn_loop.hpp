#pragma once

#include <filesystem>

#include "clients/terminal/screens/context.hpp"
#include "clients/terminal/screens/exit_status.hpp"
#include "clients/terminal/view/game_view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

struct Played {
    Exit exit;
    /// The finished game, if the player asked for its review.
    std::optional<records::Record> to_review;
};

/// Plays a game on from where the record stops, until it ends or the player leaves. `source` is the saved
/// game that the record came from.
Played play_game(const Context& context, const GameView& view, const records::Record& record,
                 const std::filesystem::path& source = {});

}  // namespace parlour::terminal
