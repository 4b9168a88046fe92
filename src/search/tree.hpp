#pragma once

#include <optional>

#include "search/units.hpp"

namespace parlour::search {

/// One thread's search below the root. It is called once for each root move, so the code above it
/// needs to know neither the game nor the instruction set.
class Tree {
public:
    struct Value {
        /// Exact inside the window, and a bound outside it.
        Score score;
        /// The best replies, when the score is exact.
        Line replies;
        Ply deepest;
    };

    Tree() = default;
    virtual ~Tree() = default;
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;

    /// None if the search was halted first, which at depth 1 it never is. A move that is not the
    /// first is expected to be no better than alpha.
    virtual std::optional<Value> value_of(MoveCode move, Window window, Depth depth, bool is_first) = 0;
};

}  // namespace parlour::search
