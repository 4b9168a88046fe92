#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "tools/solve/merrills/choices.hpp"

namespace parlour::merrills {

/// The points that are flanked on two lines or more.
constexpr Points flanked_twice(const ByLines<Points>& flanked) {
    return (flanked.first & flanked.second) | (flanked.spoke & (flanked.first | flanked.second));
}

/// By value, since `std::max` gives a reference, which is not vectorised.
constexpr Value better(Value first, Value second) {
    return first > second ? first : second;
}

/// Some rows of a sector, side by side. Adding or removing a man leads to the same slot in every row, so a
/// loop over the lanes becomes vector code.
class RowBundle {
public:
    static constexpr std::size_t lanes = 16;

    template <typename T>
    using Lanes = std::array<T, lanes>;

    /// Spare lanes repeat the last row.
    RowBundle(Sector sector, std::span<const std::uint32_t> rows) {
        const auto& sets = sector.orbits().least_sets();
        const Points points = sector.board().points();
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            fixed_[lane] = sets[rows[std::min(lane, rows.size() - 1)]];
            std::size_t index = 0;
            for (const Point point : EachBit<Point>(points & ~fixed_[lane])) {
                points_[index++][lane] = only(point);
            }
        }
    }

    /// The men who stand still in each row.
    const Lanes<Points>& fixed() const { return fixed_; }
    /// What one bit of a choice stands for.
    const Lanes<Points>& point(int index) const { return points_[index]; }

    Lanes<Points> men_of(Choice choice) const {
        Lanes<Points> men{};
        for (const int index : EachBit(choice)) {
            each_lane([&](std::size_t lane) { men[lane] |= points_[index][lane]; });
        }
        return men;
    }

    template <typename Step>
    static void each_lane(Step step) {
        // Unrolled, the loop would no longer be vectorised.
#pragma GCC unroll 1
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            step(lane);
        }
    }

private:
    alignas(64) Lanes<Points> fixed_{};
    std::array<Lanes<Points>, point_count> points_{};
};

/// `Ranking::closed_up` in each lane, where `count` points are taken. Those below each move up into it.
inline RowBundle::Lanes<Choice> choices_beside(RowBundle::Lanes<Points> chosen,
                                               RowBundle::Lanes<Points> taken, int count) {
    for (int point = 0; point < count; ++point) {
        RowBundle::each_lane([&](std::size_t lane) {
            chosen[lane] += chosen[lane] & (taken[lane] - 1) & ~taken[lane];
            taken[lane] &= taken[lane] - 1;
        });
    }
    RowBundle::each_lane([&](std::size_t lane) { chosen[lane] >>= count; });
    return chosen;
}

}  // namespace parlour::merrills
