#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

// Arithmetic that gives the same answer on every machine, which `std::exp` and `std::log` do not.
namespace parlour {

/// Rounded down. IEEE 754 fixes every bit of a square root, so below 2^52 this is exact.
inline std::int64_t square_root(std::int64_t value) {
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
}

/// `value` halved `halvings` / 256 times, to within 0.4%. It never rises with `halvings`.
constexpr int halved(int value, int halvings) {
    const std::int64_t part = halvings % 256;
    const std::int64_t factor = (1 << 24) - part * (44'032 - 44 * part);
    return static_cast<int>(value * factor >> std::min(24 + halvings / 256, 62));
}

}  // namespace parlour
