#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// For the end of an error's sentence: `; did you mean NAME?` if one of the names is a slip away from what
/// was typed, and otherwise the advice given.
std::string did_you_mean(std::string_view typed, const std::vector<std::string_view>& names,
                         std::string_view advice = {}, std::string_view dashes = {});

}  // namespace parlour
