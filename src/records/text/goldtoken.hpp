#pragma once

#include <string>

namespace parlour::records {

/// GoldToken's `Place to g1, take c5` becomes `g1xc5`, and its `d2 -> d3` becomes `d2-d3`.
std::string without_goldtoken_words(std::string text);

}  // namespace parlour::records
