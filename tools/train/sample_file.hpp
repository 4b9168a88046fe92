#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "games/rule_set.hpp"

// A file of samples is text. Its first line is `parlour samples 1 GAME RULES`, and each other line has a
// position, a tab, and the mover's chance of winning.
namespace parlour::train {

std::string samples_header(const RuleSet& rules);
std::string sample_line(std::string_view position, float chance);
bool is_sample_file(const std::filesystem::path& file, std::string_view game);

/// Refuses a file for other rules. A failure, or one that `take` returns, names the file and the line.
Result<void> read_sample_file(
    const std::filesystem::path& file, const RuleSet& rules,
    const std::function<Result<void>(std::string_view position, float chance)>& take);

}  // namespace parlour::train
