#pragma once

#include <string>

#include "protocol/replies.hpp"

namespace parlour::core {

/// `+1.20`, `wins in 3`, or `wins` when that is certain but not how soon.
std::string score_text(protocol::InfoScore score);
/// In hundredths, with a forced result beyond any other score.
int score_value(protocol::InfoScore score);
inline constexpr int winning_score = 100'000;

}  // namespace parlour::core
