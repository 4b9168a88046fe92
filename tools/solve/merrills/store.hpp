#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "tables/merrills/table_set.hpp"
#include "tools/solve/core/workspace.hpp"
#include "tools/solve/merrills/choices.hpp"

namespace parlour::merrills {

/// A finished table in memory, or none where the side to move has too few men.
struct Solved {
    Solved(Sector solved, Pages bytes)
        : sector(solved), pages(std::move(bytes)), choices(std::max(solved.mover, 0), solved.free_points()) {
        for (std::size_t code = 0; code < code_values.size(); ++code) {
            code_values[code] = value_of(static_cast<Code>(code), sector.quiet_limit());
        }
    }

    Sector sector;
    Pages pages;
    Choices choices;
    std::array<Value, 256> code_values{};

    const std::uint8_t* byte_of(std::size_t slot) const {
        return &pages.as<const std::uint8_t>()[sector.offset_of(slot)];
    }
    Value value_at(std::size_t slot) const {
        return sector.is_placing() ? sector.value_in(*byte_of(slot), slot) : code_values[*byte_of(slot)];
    }
};

/// The tables that a sector's captures lead to.
struct AfterCaptures {
    Solved one;
    /// It is empty unless a double mill takes two men.
    Solved two;
};

/// One set's tables in a workspace.
struct Store {
    const TableSet& set;
    const solve::Workspace& workspace;

    Result<Solved> load(Sector sector) const {
        auto pages = sector.exists() ? workspace.load(set.spec(sector)) : Pages();
        if (!pages) {
            return pages.error();
        }
        return Solved(sector, *std::move(pages));
    }

    Result<AfterCaptures> load_after_captures(Sector sector) const {
        auto one = load(sector.after_move(1));
        auto two = sector.settings.double_mill > 1 ? load(sector.after_move(2)) : Solved({}, Pages());
        if (!one || !two) {
            return one ? two.error() : one.error();
        }
        return AfterCaptures{*std::move(one), *std::move(two)};
    }

    Result<void> save(Sector sector, const Pages& pages) const {
        return workspace.save(set.spec(sector), pages);
    }
};

}  // namespace parlour::merrills
