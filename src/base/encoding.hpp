#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlour {

/// Removes the UTF-8 character that starts the text. If none does, the text is left as it was.
std::optional<char32_t> take_character(std::string_view& text);
void append_character(std::string& text, char32_t code);

/// A text file's bytes as UTF-8, with LF line endings and no byte-order mark. It takes UTF-8, UTF-16 in
/// either byte order, and Latin-1 with Windows' additions; and LF, CRLF or CR.
std::string decode_text(std::string_view bytes);

}  // namespace parlour
