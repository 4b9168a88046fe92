#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour {

/// For the end of an error's sentence: `; did you mean NAME?` if one of the names is a slip away from what
/// was typed, and otherwise the advice given.
std::string did_you_mean(std::string_view typed, const std::vector<std::string_view>& names,
                         std::string_view advice = {}, std::string_view dashes = {});

/// Given a flag's name, says where that flag belongs; or nothing, if it is known nowhere.
using FlagAdvice = std::function<std::string(std::string_view name)>;

/// Refuses a word of a command line, with the advice for it or else the flag that may have been meant.
Error unknown_flag(std::string_view word, const std::vector<std::string_view>& names, std::string_view dashes,
                   const FlagAdvice& advise);

}  // namespace parlour
