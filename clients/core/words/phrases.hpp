#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of English.
namespace parlour::core {

/// `a, b and c`, with any word for `and`.
std::string series(const std::vector<std::string>& items, std::string_view conjunction);
/// With a capital and a full stop.
std::string sentence(std::string_view clause);
/// `1,250,000`.
std::string with_commas(std::int64_t number);

}  // namespace parlour::core
