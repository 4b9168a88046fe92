#pragma once

#include <atomic>
#include <cstddef>

#include "tables/tablebase.hpp"
#include "tools/solve/merrills/store.hpp"

namespace parlour::merrills {

/// Values the steps from one mill into another, where `mill_again` bars the step back. The positions that
/// they lead to have no slots, so the probe works them out from the smaller tables.
class Swings {
public:
    Swings(Sector sector, const Store& store);

    /// The most that it keeps in memory for a sector.
    static std::size_t bytes_for(Sector sector, const TableSet& set);

    /// With the best capture. For any number of threads.
    [[gnu::noinline]] Value value_of(Points men, Points others, Move step) const;
    /// Fails if a table could not be read, and so a value was made up.
    Result<void> status() const;

private:
    Settings settings_;
    tables::BlockCache cache_;
    tables::Tablebase tablebase_;
    mutable std::atomic<bool> has_failed_ = false;
};

}  // namespace parlour::merrills
