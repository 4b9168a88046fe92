#pragma once

#include "search/units.hpp"

namespace parlour::search {

/// How far from the window an evaluation must be before it is believed, for each depth up to a limit.
struct Margin {
    int last_depth = 0;
    int base = 0;
    int per_ply = 0;

    constexpr bool is_cleared_by(int lead, Depth depth) const {
        return depth <= last_depth && lead >= base + per_ply * depth.value;
    }
};

/// What a selective search leaves out. Each game's figures are found by matches.
struct Pruning {
    /// This far above beta, a position is not searched.
    Margin reverse_futility;
    /// This far below alpha, only its captures are.
    Margin razor;
    /// ProbCut: from this depth on, a search half as deep that beats beta by the margin is believed.
    Depth prob_cut_depth = max_depth;
    int prob_cut_margin = 0;
    /// A late quiet move loses log2(depth) * log2(its place) * `reduction` / `reduction_unit` plies.
    int reduction = 16;
    static constexpr int reduction_unit = 96;
};

}  // namespace parlour::search
