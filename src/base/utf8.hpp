#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// Removes the UTF-8 character that starts the text. If none does, the text is left as it was.
std::optional<char32_t> take_character(std::string_view& text);
void append_character(std::string& text, char32_t code);

}  // namespace parlour
