#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tools/solve/merrills/store.hpp"

namespace parlour::merrills {

constexpr Points takeable_of(const Settings& settings, Points men) {
    return VariantPosition(settings).takeable_of(men);
}

/// The points that are flanked on two lines or more.
constexpr Points flanked_twice(const Board& board, Points men) {
    const auto [first, second, spoke] = board.flanked_by(men);
    return (first & second) | (spoke & (first | second));
}

/// Within a row the opponent's men stand still. This holds, for each set of men that the mover could arrive
/// at, what that is worth to the mover. The look-ups leave the row, so they are made in batches, in which the
/// cache misses overlap.
class Arrivals {
public:
    explicit Arrivals(const Sector& sector)
        : settings_(sector.settings),
          board_(sector.board()),
          men_(sector.after_move(0).opponent),
          orbits_(Orbits::of(board_, men_)) {}

    void start_row(Points others) {
        others_ = others;
        victims_ = takeable_of(settings_, others);
        may_take_two_ =
            settings_.double_mill > 1 && takeable_of(settings_, others ^ (victims_ & -victims_)) != 0;
        list_sets(board_.points() & ~others, men_, sets_);
        values_.assign(sets_.size(), {Value::loss, Value::loss});
    }

    /// In the order of their slots.
    const std::vector<Points>& sets() const { return sets_; }
    /// Whether a mill takes a man in this row, and whether a double mill takes two.
    bool may_take() const { return victims_ != 0; }
    bool may_take_two() const { return may_take_two_; }

    void find_quiet(const Solved& next) {
        choose([](Points /*men*/) { return true; });
        improve(others_, next, [this](std::size_t set) -> Value& { return values_[set][0]; });
    }

    void find_captures(const AfterCaptures& next) {
        if (may_take_two_) {
            find_double_captures(next.two);
        }
        if (!next.one.sector.exists()) {
            std::ranges::for_each(values_, [](std::array<Value, 2>& values) { values[1] = Value::win; });
            return;
        }
        choose([this](Points men) { return board_.in_mills(men) != 0; });
        for (const Point taken : EachBit<Point>(victims_)) {
            improve(others_ ^ only(taken), next.one,
                    [this](std::size_t set) -> Value& { return values_[set][1]; });
        }
    }

    /// With `captures`, the set must have a mill, and the value is that of the best capture.
    Value value_of(std::size_t set, bool captures) const { return values_[set][captures ? 1 : 0]; }
    /// The set must have a double mill.
    Value value_of_taking_two(std::size_t set) const { return double_values_[set]; }

private:
    struct Wanted {
        std::uint32_t rank;
        Orbits::Place place;
    };

    void find_double_captures(const Solved& next) {
        double_values_.assign(sets_.size(), next.sector.exists() ? Value::loss : Value::win);
        if (!next.sector.exists()) {
            return;
        }
        choose([this](Points men) { return (men & flanked_twice(board_, men)) != 0; });
        for (const Point first : EachBit<Point>(victims_)) {
            const Points left = others_ ^ only(first);
            for (const Point second : EachBit<Point>(takeable_of(settings_, left))) {
                improve(left ^ only(second), next,
                        [this](std::size_t set) -> Value& { return double_values_[set]; });
            }
        }
    }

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
            wanted.place = orbits_.place_of(sets_[wanted.rank]);
        }
    }

    /// Raises each wanted value to that of leaving the opponent these men, and drops those that then win.
    template <typename ValueOf>
    void improve(Points left, const Solved& next, ValueOf value_of_set) {
        const Images images = images_of(board_, left);
        const std::span<const Points> least_sets = orbits_.least_sets();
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
            const Value value = std::max(value_of_set(wanted.rank), -next.value_at(slots_[index]));
            value_of_set(wanted.rank) = value;
            wanted_[kept] = wanted;
            kept += value != Value::win ? 1 : 0;
        }
        wanted_.resize(kept);
    }

    Settings settings_;
    const Board& board_;
    /// The mover's number after a move.
    int men_;
    const Orbits& orbits_;
    Points others_ = 0;
    Points victims_ = 0;
    bool may_take_two_ = false;
    std::vector<Points> sets_;
    std::vector<Wanted> wanted_;
    std::vector<std::uint32_t> slots_;
    /// Without a capture, and with one.
    std::vector<std::array<Value, 2>> values_;
    std::vector<Value> double_values_;
};

/// Enough rows to outweigh handing them to a thread.
inline std::size_t rows_per_job(Sector sector) {
    return 200'000 / sector.row_length() + 1;
}

}  // namespace parlour::merrills
