#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tables/merrills/sector.hpp"
#include "tables/merrills/value.hpp"
#include "tools/solve/core/workspace.hpp"
#include "tools/solve/merrills/choices.hpp"

namespace parlour::merrills {

/// A finished table in memory, or none where the side to move has too few men.
struct Solved {
    Sector sector;
    Pages pages;
    Choices choices;

    static Result<Solved> load(Sector sector, const solve::Workspace& workspace) {
        auto pages = sector.exists() ? workspace.load(sector.spec()) : Pages();
        if (!pages) {
            return pages.error();
        }
        return Solved{sector, *std::move(pages), {std::max(sector.mover, 0), sector.opponent}};
    }

    const std::uint8_t* byte_of(std::size_t slot) const {
        return &pages.as<const std::uint8_t>()[sector.offset_of(slot)];
    }
    Value value_at(std::size_t slot) const { return sector.value_in(*byte_of(slot), slot); }
};

/// Within a row the opponent's men stand still. This holds, for each set of men that the mover could arrive
/// at, what that is worth to the mover. The look-ups leave the row, so they are made in batches, in which the
/// cache misses overlap.
class Arrivals {
public:
    /// `men` is the mover's number after a move.
    void start_row(Points others, int men) {
        others_ = others;
        orbits_ = &Orbits::of(men);
        list_sets(all_points & ~others, men, sets_);
        values_.assign(sets_.size(), {Value::loss, Value::loss});
    }

    /// In the order of their slots.
    const std::vector<Points>& sets() const { return sets_; }

    void find_quiet(const Solved& next) {
        choose([](Points /*men*/) { return true; });
        improve(false, others_, next);
    }

    void find_captures(const Solved& next) {
        if (!next.sector.exists()) {
            std::ranges::for_each(values_, [](std::array<Value, 2>& values) { values[1] = Value::win; });
            return;
        }
        choose([](Points men) { return in_mills(men) != 0; });
        for (const Point taken : EachBit<Point>(Position({}, {}, {others_}).takeable())) {
            improve(true, others_ ^ only(taken), next);
        }
    }

    /// With `captures`, the set must have a mill, and the value is that of the best capture.
    Value value_of(std::size_t set, bool captures) const { return values_[set][captures ? 1 : 0]; }

private:
    struct Wanted {
        std::uint32_t rank;
        Orbits::Place place;
    };

    template <typename Test>
    void choose(Test is_wanted) {
        wanted_.resize(sets_.size());
        std::size_t count = 0;
        for (std::uint32_t rank = 0; rank < sets_.size(); ++rank) {
            wanted_[count].rank = rank;
            count += is_wanted(sets_[rank]) ? 1 : 0;
        }
        wanted_.resize(count);
        for (Wanted& wanted : wanted_) {
            wanted.place = orbits_->place_of(sets_[wanted.rank]);
        }
    }

    /// Raises each wanted value to that of leaving the opponent these men, and drops those that then win.
    void improve(bool captures, Points left, const Solved& next) {
        const Images images = images_of(left);
        const std::span<const Points> least_sets = orbits_->least_sets();
        const std::size_t row_length = next.sector.row_length();
        slots_.resize(wanted_.size());
        for (std::size_t index = 0; index < wanted_.size(); ++index) {
            const Orbits::Place place = wanted_[index].place;
            slots_[index] = static_cast<std::uint32_t>(
                place.orbit * row_length +
                next.choices.slot_of(images[place.symmetry], least_sets[place.orbit]));
        }
        constexpr std::size_t lookahead = 24;
        std::size_t kept = 0;
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            __builtin_prefetch(next.byte_of(slots_[std::min(index + lookahead, slots_.size() - 1)]));
            const Wanted wanted = wanted_[index];
            const Value value = std::max(value_of(wanted.rank, captures), -next.value_at(slots_[index]));
            values_[wanted.rank][captures ? 1 : 0] = value;
            wanted_[kept] = wanted;
            kept += value != Value::win ? 1 : 0;
        }
        wanted_.resize(kept);
    }

    const Orbits* orbits_ = nullptr;
    Points others_ = 0;
    std::vector<Points> sets_;
    std::vector<Wanted> wanted_;
    std::vector<std::uint32_t> slots_;
    /// Without a capture, and with one.
    std::vector<std::array<Value, 2>> values_;
};

/// Enough rows to outweigh handing them to a thread.
inline std::size_t rows_per_job(Sector sector) {
    return 200'000 / sector.row_length() + 1;
}

}  // namespace parlour::merrills
