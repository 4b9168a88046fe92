#pragma once

#include <string>
#include <vector>

#include "games/merrills/board.hpp"

namespace parlour::merrills {

/// Each mill that these men make, as the names of its points in alphabetical order.
std::vector<std::vector<std::string>> named_mills(Points men);

}  // namespace parlour::merrills
