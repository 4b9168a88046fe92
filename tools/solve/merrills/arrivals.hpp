#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tools/solve/core/sharing.hpp"
#include "tools/solve/merrills/row_bundle.hpp"
#include "tools/solve/merrills/store.hpp"

namespace parlour::merrills {

/// What a move is worth to its maker, if it closes no mill, one, or more than one.
struct Worth {
    Value quiet;
    Value single_mill;
    Value double_mill;

    /// From the byte that `packed` makes of them.
    static constexpr Worth of(std::uint8_t byte) {
        const auto value = [](int digit) { return static_cast<Value>(digit - 2); };
        return {value(byte % 5), value(byte / 5 % 5), value(byte / 25)};
    }
};

/// The `Worth` of each position in which a sector's mover has arrived, and has yet to take a man.
///
/// They are laid out as the opponent's tables are, with a row for each class of the mover's men. All the
/// captures from a position then lie in one row, and a move costs one cache miss however many men it could
/// take.
class Arrivals {
public:
    using Addresses = RowBundle::Lanes<const std::uint8_t*>;

    /// In the moving phase quiet moves are left to the retrograde analysis, so only men with a mill have
    /// rows.
    static Result<Arrivals> of(Sector sector, const Store& store);
    /// The most memory that `of` takes.
    static double bytes_for(Sector sector);

    /// Where the worths are, which it starts to fetch. Each step is a loop of its own, so that the lanes wait
    /// for memory together.
    Addresses find(RowBundle::Lanes<Points> men, RowBundle::Lanes<Points> others) const {
        RowBundle::Lanes<Orbits::Place> places;
        RowBundle::each_lane([&](std::size_t lane) { places[lane] = orbits_.place_of(men[lane]); });
        RowBundle::Lanes<int> symmetries;
        RowBundle::each_lane(
            [&](std::size_t lane) { symmetries[lane] = static_cast<int>(places[lane].symmetry); });
        RowBundle::each_lane([&, board = reply_.board()](std::size_t lane) {
            men[lane] = board.image_of(men[lane], symmetries[lane]);
            others[lane] = board.image_of(others[lane], symmetries[lane]);
        });
        const RowBundle::Lanes<Choice> choices = choices_beside(others, men, reply_.opponent);
        Addresses worths;
        RowBundle::each_lane([&](std::size_t lane) {
            worths[lane] = &pages_.as<const std::uint8_t>()[places[lane].orbit * choices_.size() +
                                                            choices_.slot_of(choices[lane])];
            __builtin_prefetch(worths[lane]);
        });
        return worths;
    }

private:
    /// The tables after a move that takes no man, one and two.
    struct Replies;
    /// A value for each slot of each lane.
    using Values = std::vector<RowBundle::Lanes<Value>>;

    explicit Arrivals(Sector sector);

    void fill_plain_rows(solve::Range range, const Solved* quiet);
    void fill_mill_rows(solve::Range range, const Replies* replies);
    void take_best(const RowBundle& bundle, const Choices& before, const Choices& after,
                   const Values& after_taking, Values& values) const;

    Sector reply_;
    const Orbits& orbits_;
    Choices choices_;
    /// The rows whose men have a mill, and the others that are kept.
    std::vector<std::uint32_t> mill_rows_;
    std::vector<std::uint32_t> plain_rows_;
    Pages pages_;
};

/// Enough rows to outweigh handing them to a thread. They are whole bundles, and whole bytes of a table.
inline std::size_t rows_per_job(Sector sector) {
    constexpr std::size_t unit = RowBundle::lanes * values_per_byte;
    return (200'000 / (unit * sector.row_length()) + 1) * unit;
}

}  // namespace parlour::merrills
