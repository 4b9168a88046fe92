#pragma once

#include <ranges>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::records {

/// A file's bytes as UTF-8, or the reason that they cannot be a record. `name` is what messages call the
/// file.
Result<std::string> plain_text(std::string_view bytes, std::string_view name);

/// One at a time, since a list of short lines is many times the size of the text.
inline auto lines_of(std::string_view text) {
    return std::views::split(text, '\n') |
           std::views::transform([](auto line) { return std::string_view(line.begin(), line.end()); });
}

}  // namespace parlour::records
