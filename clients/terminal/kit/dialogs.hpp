#pragma once

#include <functional>
#include <optional>
#include <string>

#include "clients/terminal/kit/keyboard.hpp"
#include "clients/terminal/kit/screen.hpp"

namespace parlour::terminal {

/// Reads a line a key at a time, calling `draw` with it as it grows. None if it is given up.
std::optional<std::string> edit_line(Keyboard& keyboard, const TextLine& prompt, const Screen& screen,
                                     const std::function<void(const TextLine&)>& draw);

/// Shows text that is too long to stand under a board, a windowful at a time.
void page_through(const Picture& text, Keyboard& keyboard, Screen& screen);

/// Shows a frame, through any change of size, until a key is pressed.
Key await_key(Keyboard& keyboard, const std::function<void()>& draw);

/// Prompts for a line. If the terminal did not echo it, it is printed, so a transcript has both voices.
std::optional<std::string> ask_line(const TextLine& prompt, Keyboard& keyboard, Screen& screen,
                                    std::optional<Milliseconds> limit = {});

}  // namespace parlour::terminal
