#pragma once

namespace parlour::search {

/// What an evaluator says of a position.
struct Evaluation {
    /// So much more doubt is twice the error.
    static constexpr int doubling = 16;
    static constexpr int least_doubt = -5 * doubling;
    static constexpr int most_doubt = 3 * doubling;

    int score = 0;
    /// The logarithm of how far the score is likely to be off. An evaluator that cannot tell says 0.
    int doubt = 0;
};

}  // namespace parlour::search
