#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/dominoes/event.hpp"

namespace parlour::dominoes {

/// `L`, `R`, `U` or `D`.
char letter_of(Arm arm);
/// `6-4`.
std::string to_text(Tile tile);
/// `6-4@L`.
std::string to_text(Play play);
/// A play; `D:4-3` or, with no tile, `D`; or `P`.
std::string to_text(const Event& event);

template <typename Item>
std::vector<std::string> to_texts(const std::vector<Item>& items) {
    std::vector<std::string> texts;
    texts.reserve(items.size());
    for (const Item& item : items) {
        texts.push_back(to_text(item));
    }
    return texts;
}

// These read letters in either case, and faces in either order. A move may have no marks: `64L`, `D43`.

std::optional<Arm> parse_arm(std::string_view text);
std::optional<Tile> parse_tile(std::string_view text);
Result<Play> parse_play(std::string_view text);
/// The text tells neither the seat nor the points.
std::optional<Event> parse_event(std::string_view text);

std::vector<std::string> split_moves(std::string_view text);

}  // namespace parlour::dominoes
