#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "records/tags.hpp"

// PGN's `[Name "value"]`.
namespace parlour::records {

/// Whether the text begins with a bracket, a name and a value, well-formed or not.
bool starts_with_tag(std::string_view text);

/// Reads the tag that the text starts with, and moves past it. The quotes may be curly, single or missing.
Result<Tag> take_tag(std::string_view& text);

/// The tags that every PGN game begins with, each with the value that stands for unknown.
const Tags& roster_placeholders();

/// One line, without its ending, whatever the name and the value hold.
std::string to_text(const Tag& tag);

/// The name as it is written: anything but a letter or a digit becomes `_`.
std::string tag_name(std::string_view name);

}  // namespace parlour::records
