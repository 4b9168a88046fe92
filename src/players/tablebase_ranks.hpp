#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/deepening.hpp"

namespace parlour::players {

/// What the endgame tables say of a root move.
struct TablebaseRank {
    search::RootMove move;
    /// The higher, the better.
    int merit = 0;
    /// Only if the tables are exact. The search then chooses just among moves of equal merit.
    std::optional<search::Score> score;
};

/// Holds a search to what is known of its root moves, if anything is.
class TablebaseRanks {
public:
    TablebaseRanks() = default;
    explicit TablebaseRanks(std::vector<TablebaseRank> ratings);

    bool is_empty() const { return ratings_.empty(); }
    bool is_exact() const { return !is_empty() && ratings_.front().score; }
    /// Puts the moves in order of merit, and leaves out any that are known to be too poor to be shown.
    void shape(search::Plan& plan) const;
    /// With the tables' scores, except where the search has seen the end.
    std::vector<search::RootLine> amended(std::span<const search::RootLine> found) const;

private:
    std::vector<TablebaseRank> ratings_;
};

}  // namespace parlour::players
