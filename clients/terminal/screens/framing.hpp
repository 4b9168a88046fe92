#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "clients/terminal/kit/key_hints.hpp"
#include "clients/terminal/view/game_view.hpp"

// What every game's picture is set in.
namespace parlour::terminal {

/// With the window narrowed by the margins, which only a terminal has.
Look within_margins(Look look);

/// The game, its rules, and `players`.
TextLine title_line(const GameView& view, const Scene& scene, const std::string& players);

/// The last few moves in words, a paragraph each.
Picture tell_story(const Scene& scene, std::size_t most = SIZE_MAX);
Picture tell_ending(const Scene& scene);
/// Each seat's time, with the one to move marked. Empty if there are none.
Picture clock_row(const Scene& scene, std::span<const core::Milliseconds> times);

/// A whole window.
struct Frame {
    TextLine title;
    /// Draws in so many rows.
    std::function<Picture(const Picture& story, int rows)> body;
    /// What is said under the game.
    Picture foot;
    std::vector<KeyHint> keys;
    /// Stands in for the story before the first move.
    std::string greeting;
    /// Whether the keys cannot be looked up elsewhere, so that the legend must stay whole.
    bool keeps_legend = false;
};

Picture compose(const Frame& frame, const Scene& scene);

}  // namespace parlour::terminal
