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

    /// Calls `visit` with the place in a row of each of its slots, and the value.
    template <typename Visit>
    void each_value(std::size_t row, Visit visit) const {
        const std::size_t length = choices.size();
        const std::uint8_t* byte = &pages.as<const std::uint8_t>()[sector.offset_of(row * length)];
        if (!sector.is_placing()) {
            for (std::size_t slot = 0; slot < length; ++slot) {
                visit(slot, code_values[byte[slot]]);
            }
            return;
        }
        // The row may begin and end inside a byte. A slot before its start wraps round to beyond its end.
        std::size_t slot = 0 - row * length % values_per_byte;
        do {
            for (const Value value : packed_values[*byte++]) {
                if (slot < length) [[likely]] {
                    visit(slot, value);
                }
                ++slot;
            }
        } while (slot < length);
    }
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

    Result<void> save(Sector sector, const Pages& pages) const {
        return workspace.save(set.spec(sector), pages);
    }
};

}  // namespace parlour::merrills
