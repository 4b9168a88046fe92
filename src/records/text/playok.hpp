#pragma once

#include <string>

namespace parlour::records {

/// Rejoins the words that line breaks have cut in moves between numbered points, as PlayOK writes them.
/// The move numbers show whether `1`, a break and `3` are one move or two. Lines keep their numbers.
std::string with_numbers_rejoined(std::string text);

}  // namespace parlour::records
