#pragma once

#include <algorithm>

#include "search/units.hpp"

namespace parlour::search {

/// How one iteration leads to the next. By default it is one ply deeper, with a full window.
struct Stride {
    /// Half the width of the first window that is tried about the last score, or 0 for no such window.
    int aspiration = 0;
    /// Where pruning leaves a ply little dearer than the last, an iteration adds this share of the depth too.
    int percent = 0;

    constexpr Depth after(Depth depth) const {
        constexpr int most_added = 5;
        return depth + 1 + std::min(depth.value * percent / 100, most_added);
    }
};

}  // namespace parlour::search
