#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "search/control.hpp"
#include "search/pacer.hpp"
#include "search/stride.hpp"
#include "search/tree.hpp"

namespace parlour::search {

struct RootMove {
    MoveCode code;
    /// Added to its score when moves are compared: a weak level's noise, and `Variety`.
    int bonus = 0;
};

/// A root move, and what was found of it.
struct RootLine {
    Depth depth;
    Ply deepest;
    Score score;
    Line line;
};

/// How to search a root, within the limits of its `Control`.
struct Plan {
    /// At least one.
    std::vector<RootMove> moves;
    /// How many of the best moves get an exact score.
    std::size_t variations = 1;
    Depth depth = max_depth;
    Nodes nodes = std::numeric_limits<Nodes>::max();
    int threads = 1;
    Stride stride;
    bool uses_unfinished_iteration = false;
    /// Makes one thread's search.
    std::function<std::unique_ptr<Tree>(Pacer&)> make_tree;
    /// Called after each iteration but the last.
    std::function<void(std::span<const RootLine>)> report = [](std::span<const RootLine> /*variations*/) {};
};

/// Searches deeper and deeper until a limit is reached, and returns the best moves in order. Extra
/// threads run the same search, and share what they find through the hash table.
std::vector<RootLine> deepen(const Plan& plan, Control& control);

}  // namespace parlour::search
