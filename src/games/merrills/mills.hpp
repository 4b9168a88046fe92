#pragma once

#include <string>
#include <vector>

#include "games/merrills/boards.hpp"

namespace parlour::merrills {

/// Each mill that these men make, as the names of its points in alphabetical order.
std::vector<std::vector<std::string>> named_mills(const Board& board, Points men);

}  // namespace parlour::merrills
