#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tables/merrills/sector.hpp"

namespace parlour::merrills {

/// Some of the points that a row leaves free: each bit stands for one of them, in order.
using Choice = Points;

/// The slots of a sector's rows, which are the same choices in every row. With the number of men fixed, a
/// slot is the sum of two look-ups: one for the low bits of its choice, and one for the high.
class Choices {
public:
    Choices(int men, int free_points) : all_((1U << free_points) - 1) {
        list_sets(all_, men, choices_);
        for (std::uint32_t slot = 0; slot < choices_.size(); ++slot) {
            const Choice low = choices_[slot] % half;
            low_shares_[low] = Ranking::get().rank(low);
            high_shares_[choices_[slot] / half] = slot - low_shares_[low];
        }
    }

    std::size_t size() const { return choices_.size(); }
    Choice operator[](std::size_t slot) const { return choices_[slot]; }
    Choice all() const { return all_; }

    std::uint32_t slot_of(Choice choice) const {
        return low_shares_[choice % half] + high_shares_[choice / half];
    }
    std::uint32_t slot_of(Points men, Points others) const {
        return slot_of(ranking_.closed_up(men, others));
    }

    /// The men of each slot in the row of `others`.
    void list_men(Points others, std::vector<Points>& sets) const {
        sets = choices_;
        for (const Point point : EachBit<Point>(others)) {
            // The men from this point on move up, to make room for it.
            for (Points& men : sets) {
                men += men & -only(point);
            }
        }
    }

private:
    static constexpr Choice half = 1U << 10;

    const Ranking& ranking_ = Ranking::get();
    Choice all_;
    std::vector<Choice> choices_;
    std::array<std::uint32_t, half> low_shares_{};
    std::vector<std::uint32_t> high_shares_ = std::vector<std::uint32_t>(all_ / half + 1);
};

/// Men both as points and as a choice, in one word so that a move changes both at once.
class Men {
public:
    Men() = default;
    Men(Points points, Choice choice) : bits_(points | std::uint64_t{choice} << 32) {}

    Points points() const { return static_cast<Points>(bits_); }
    Choice choice() const { return static_cast<Choice>(bits_ >> 32); }

    friend Men operator^(Men first, Men second) {
        first.bits_ ^= second.bits_;
        return first;
    }

private:
    std::uint64_t bits_ = 0;
};

/// The points that one row leaves free.
class FreePoints {
public:
    explicit FreePoints(Points free) {
        int index = 0;
        for (const Point point : EachBit<Point>(free)) {
            by_index_[index] = by_point_[index_of(point)] = {only(point), 1U << index};
            ++index;
        }
    }

    /// Makes a move, or takes it back.
    Men moved(Men men, Point from, Point to) const {
        return men ^ by_point_[index_of(from)] ^ by_point_[index_of(to)];
    }

    Men men_of(Choice choice) const {
        Men men;
        for (const int index : EachBit(choice)) {
            men = men ^ by_index_[index];
        }
        return men;
    }

private:
    std::array<Men, point_count> by_index_;
    std::array<Men, point_count> by_point_;
};

}  // namespace parlour::merrills
