#pragma once

#include <filesystem>

#include "clients/terminal/screens/context.hpp"
#include "clients/terminal/screens/exit_status.hpp"
#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

/// Plays a game, and then reviews it if the player asks.
Exit play_and_review(const Context& context, const GameView& view, const records::Record& record,
                     const std::filesystem::path& source = {});

/// With keys, a board to step through; otherwise a report.
Exit review_record(const Context& context, const GameView& view, const records::Record& record);

/// The analysis board, at that ply or at the end.
Exit analyse_record(const Context& context, const GameView& view, const records::Record& record,
                    std::size_t ply = SIZE_MAX);

Exit set_puzzles(const Context& context, const GameView& view);

Exit give_lesson(const Context& context, const GameView& view);

}  // namespace parlour::terminal
