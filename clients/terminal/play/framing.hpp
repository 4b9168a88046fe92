#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "clients/terminal/kit/key_hints.hpp"
#include "clients/terminal/view.hpp"

// What every game's picture is set in.
namespace parlour::terminal {

/// With the window narrowed by the margins, which only a terminal has.
Look within_margins(Look look);

/// The game, its rules, and `players`.
Line title_line(const View& view, const Scene& scene, const std::string& players);
/// Such as `you are White, against level 3`.
std::string describe_company(const Company& company);

/// Moves in words, a paragraph each.
Picture tell_story(const View& view, const Scene& scene, std::span<const Ply> plies);
Picture tell_ending(const View& view, const Scene& scene);

/// A whole window.
struct Frame {
    Line title;
    /// Draws in so many rows.
    std::function<Picture(const Picture& story, int rows)> body;
    /// What is said under the game.
    Picture foot;
    std::vector<KeyHint> keys;
    /// Stands in for the story before the first move.
    std::string greeting;
};

Picture compose(const Frame& frame, const View& view, const Scene& scene);

}  // namespace parlour::terminal
