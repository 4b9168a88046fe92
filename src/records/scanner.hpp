#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "records/sheet.hpp"

namespace parlour::records {

enum class GameBreaks : bool {
    /// A game may take any number of lines.
    by_content,
    /// Each line is a game, as in a list of openings.
    each_line,
};

/// `each_line`, unless some line is a tag, a setting, or moves whose numbers go on from the line before.
GameBreaks guess_game_breaks(std::string_view text);

/// Cuts a `plain_text` into games, and hands each over in turn. Where there is none, it gives one faulty
/// sheet.
void scan(std::string text, std::string_view file, GameBreaks breaks, const std::function<void(Sheet)>& take);

}  // namespace parlour::records
