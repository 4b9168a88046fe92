#pragma once

#include <algorithm>

#include <boost/test/unit_test.hpp>

namespace parlour::test {

#ifdef PARLOUR_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

/// Sanitized code is some thirty times slower, and shows its faults in a small sample.
constexpr int sample_size(int usual) {
    return is_sanitized ? std::max(usual / 20, 1) : usual;
}

/// Leaves out, under a sanitizer, a long case whose code shorter ones run too.
using Lengthy = boost::unit_test::enable_if<!is_sanitized>;

}  // namespace parlour::test
