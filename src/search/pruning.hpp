#pragma once

#include <array>
#include <cstdint>

#include "search/evaluation.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// How far from the window a score must be before it is believed.
struct Margin {
    int base = 0;
    int per_ply = 0;
};

/// What a selective search leaves out. Each game's figures are found by matches.
struct Pruning {
    /// Up to this depth, a position that is so far above beta is not searched.
    Depth reverse_futility_depth;
    Margin reverse_futility;
    /// Up to this one, a position that is so far below alpha has only its captures searched.
    Depth razor_depth;
    Margin razor;
    /// ProbCut: from this depth on, a search half as deep that beats beta by the margin is believed.
    Depth prob_cut_depth = max_depth;
    Margin prob_cut;
    /// At 100, a margin is in proportion to the error that the evaluator expects. At 0 it ignores that.
    int doubt_percent = 0;
    /// Scores swing further in a lopsided game, so this share of the window's is added to a margin.
    int lead_percent = 0;
    /// A late quiet move loses log2(depth) * log2(its place) * `reduction` / `reduction_unit` plies.
    int reduction = 16;
    static constexpr int reduction_unit = 96;
};

/// The margins of a `Pruning` at each node.
class Margins {
public:
    explicit constexpr Margins(const Pruning& pruning) : pruning_(pruning) {
        for (int doubt = Evaluation::least_doubt; doubt <= Evaluation::most_doubt; ++doubt) {
            // Two to the power of the doubt, in a straight line from each doubling to the next.
            const int rise = doubt * pruning.doubt_percent / 100 - 2 * Evaluation::least_doubt;
            scales_[doubt - Evaluation::least_doubt] = (doubling + rise % doubling) << (rise / doubling);
        }
    }

    /// Where the evaluation has this doubt.
    constexpr int width_of(Margin margin, Depth depth, int doubt, Score beta) const {
        constexpr std::int64_t unit = doubling << (-2 * Evaluation::least_doubt / doubling);
        const std::int64_t scale = scales_[doubt - Evaluation::least_doubt];
        return static_cast<int>((margin.base + margin.per_ply * depth.value) * scale / unit) +
               magnitude(beta).value * pruning_.lead_percent / 100;
    }

    /// Reverse futility pruning.
    constexpr bool is_far_above(Evaluation evaluation, Window window, Depth depth) const {
        return window.beta <= evaluation.score && depth <= pruning_.reverse_futility_depth &&
               window.beta + width_of(pruning_.reverse_futility, depth, evaluation.doubt, window.beta) <=
                   evaluation.score;
    }

    /// Razoring.
    constexpr bool is_far_below(Evaluation evaluation, Window window, Depth depth) const {
        return window.beta > evaluation.score && depth <= pruning_.razor_depth &&
               window.alpha - width_of(pruning_.razor, depth, evaluation.doubt, window.beta) >=
                   evaluation.score;
    }

private:
    static constexpr int doubling = Evaluation::doubling;

    Pruning pruning_;
    /// By doubt. Working one out would delay the branch that prunes.
    std::array<int, Evaluation::most_doubt - Evaluation::least_doubt + 1> scales_{};
};

}  // namespace parlour::search
