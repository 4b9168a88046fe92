#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::records {

/// A file's bytes as UTF-8 with LF line endings, or the reason that they cannot be a record. `name` is what
/// messages call the file.
Result<std::string> plain_text(std::string_view bytes, std::string_view name);

/// Removes the first line and its ending. Lines are taken one at a time, since a list of short ones is many
/// times the size of the text.
std::string_view take_line(std::string_view& text);

}  // namespace parlour::records
