#pragma once

#include <string_view>

#include "records/record_format.hpp"

// The `Variant` tag, as people and other programs write it.
namespace parlour::records {

/// Whether the tag begins with a name of the game.
bool names_game(const RecordFormat& format, std::string_view tag);

/// By a variant's name, title or label, with or without the game's name before or after it. Null if it is
/// none of them.
const VariantType* variant_called(const RecordFormat& format, std::string_view tag);

/// Whether nothing is left of the tag but the game's name and this word, which may be empty.
bool says_only(const RecordFormat& format, std::string_view tag, std::string_view word);

}  // namespace parlour::records
