#pragma once

#include "games/rule_set.hpp"
#include "records/record_format.hpp"

// The tags that say which rules a game was played by, and the version of the format that they need.
namespace parlour::records {

inline constexpr std::string_view format_tag = "ParlourFormat";
/// From version 2 on it holds house rules. Before that, it was a tag like any other.
inline constexpr std::string_view rules_tag = "Rules";

/// Refuses a record of a later format.
Result<void> check_format_version(const Tags& tags);

/// It takes a `Rules` tag that holds house rules off the sheet, and leaves one that is only text.
Result<Rules> read_rules(const RecordFormat& format, Sheet& sheet);
void write_rules(const RuleSet& rules, Tags& tags);

/// The tags of the game's seats, and of the settings that have their own.
std::vector<std::string_view> declared_tags(const GameType& type);

}  // namespace parlour::records
