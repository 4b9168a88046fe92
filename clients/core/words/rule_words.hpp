#pragma once

#include <string>
#include <vector>

#include "games/rule_set.hpp"

// The rules in force, in English.
namespace parlour::core {

/// Those of a game that has begun.
RuleSet rules_of(const GameType& type, const Referee& game);

/// For a title: `All Fives to 250`, or `Morabaraba, house rules`. Empty for plain Nine Men's Morris.
std::string subtitle_of(const RuleSet& rules);
/// `Morabaraba, with flying=no`: the variant's title, and every setting that differs from it.
std::string name_rules(const RuleSet& rules);

/// A list such as `flying=no,double_mill=2`, with spaces at which it can be wrapped.
std::string spaced_settings(std::string_view settings);

}  // namespace parlour::core
