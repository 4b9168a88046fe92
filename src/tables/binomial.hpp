#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace parlour::tables {

/// `binomials[k][n]` is the number of ways to choose k of n.
inline constexpr auto binomials = [] {
    std::array<std::array<std::uint64_t, 64>, 25> table{};
    table[0].fill(1);
    for (std::size_t k = 1; k < table.size(); ++k) {
        for (std::size_t n = 1; n < table[k].size(); ++n) {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
    }
    return table;
}();

}  // namespace parlour::tables
