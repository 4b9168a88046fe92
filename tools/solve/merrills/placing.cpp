#include <algorithm>
#include <array>
#include <vector>

#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/solvers.hpp"

namespace parlour::merrills {
namespace {

/// No position recurs while men are placed, so each is worth its best move.
struct Placing {
    template <typename T>
    using Lanes = RowBundle::Lanes<T>;

    Sector sector;
    const Arrivals& arrivals;
    std::span<std::uint8_t> table;
    Choices before{sector.mover, sector.free_points()};
    Choices after{sector.mover + 1, sector.free_points()};

    void solve_rows(solve::Range rows) const {
        const std::size_t length = before.size();
        const std::size_t slots = (rows.end - rows.first) * length;
        std::vector<Value> values(slots + values_per_byte, Value::draw);
        std::vector<std::uint32_t> wanted;
        for (std::size_t row = rows.first; row < rows.end; ++row) {
            if (mills_beside(sector.orbits().least_sets()[row]) != 0) {
                wanted.push_back(static_cast<std::uint32_t>(row));
            }
        }
        std::vector<Lanes<Value>> best;
        for (std::size_t first = 0; first < wanted.size(); first += RowBundle::lanes) {
            const std::span some(&wanted[first], std::min(RowBundle::lanes, wanted.size() - first));
            const RowBundle bundle(sector, some);
            solve_bundle(bundle, best);
            put_filler(bundle, best);
            for (std::size_t lane = 0; lane < some.size(); ++lane) {
                std::ranges::transform(best, &values[(some[lane] - rows.first) * length],
                                       [lane](const Lanes<Value>& slot) { return slot[lane]; });
            }
        }
        std::uint8_t* const bytes = &table[sector.offset_of(rows.first * length)];
        const Value* const digits = values.data();
        for (std::size_t byte = 0; byte < (slots + values_per_byte - 1) / values_per_byte; ++byte) {
            const Value* const three = &digits[byte * values_per_byte];
            bytes[byte] = packed(three[0], three[1], three[2]);
        }
    }

    /// A bit for each number of mills that the mover may have in the row of these men.
    std::uint32_t mills_beside(Points others) const {
        const int other_mills = sector.board().mill_count(others);
        std::uint32_t counts = 0;
        // A mill needs three men, and a man is in three at most.
        for (int mills = 0; mills <= sector.mover; ++mills) {
            counts |= static_cast<std::uint32_t>(sector.may_arise_with(mills, other_mills)) << mills;
        }
        return counts;
    }

    /// A slot that no game reaches repeats the one before it, which costs next to nothing once it is
    /// compressed.
    void put_filler(const RowBundle& bundle, std::span<Lanes<Value>> values) const {
        Lanes<std::uint32_t> counts;
        std::ranges::transform(bundle.fixed(), counts.begin(),
                               [this](Points men) { return mills_beside(men); });
        Lanes<Value> last;
        last.fill(Value::draw);
        for (std::size_t slot = 0; slot < values.size(); ++slot) {
            const Lanes<Points> men = bundle.men_of(before[slot]);
            Lanes<std::uint32_t> mills{};
            for (const Points line : sector.board().lines()) {
                RowBundle::each_lane(
                    [&](std::size_t lane) { mills[lane] += (men[lane] & line) == line ? 1 : 0; });
            }
            const Lanes<Value> solved = values[slot];
            RowBundle::each_lane([&](std::size_t lane) {
                const Value value = solved[lane];
                const Value earlier = last[lane];
                last[lane] = (counts[lane] >> mills[lane] & 1) != 0 ? value : earlier;
            });
            values[slot] = last;
        }
    }

    /// The men after a move, and where its worth is.
    struct Arrival {
        Lanes<Points> men;
        Arrivals::Addresses worth;
    };

    void solve_bundle(const RowBundle& bundle, std::vector<Lanes<Value>>& best) const {
        const Board board = sector.board();
        Lanes<Value> losses;
        losses.fill(Value::loss);
        best.assign(before.size(), losses);
        // An arrival is used a few slots after it was found, by when its cache lines have come.
        std::array<Arrival, 4> waiting;
        for (std::size_t slot = 0; slot < after.size() + waiting.size(); ++slot) {
            Arrival& arrival = waiting[slot % waiting.size()];
            if (slot >= waiting.size()) {
                raise_origins(board, bundle, after[slot - waiting.size()], arrival, best);
            }
            if (slot < after.size()) {
                arrival.men = bundle.men_of(after[slot]);
                arrival.worth = arrivals.find(arrival.men, bundle.fixed());
            }
        }
    }

    /// Offers an arrival to each position from which one placement leads to it.
    void raise_origins(const Board& board, const RowBundle& bundle, Choice choice, const Arrival& arrival,
                       std::span<Lanes<Value>> best) const {
        Lanes<std::uint8_t> bytes;
        RowBundle::each_lane([&](std::size_t lane) { bytes[lane] = *arrival.worth[lane]; });
        Lanes<Points> closing;
        Lanes<Points> doubling;
        Lanes<Value> quiet;
        Lanes<Value> single_mill;
        Lanes<Value> double_mill;
        RowBundle::each_lane([&](std::size_t lane) {
            const ByLines<Points> flanked = board.flanked_by(arrival.men[lane]);
            closing[lane] = flanked.any();
            doubling[lane] = flanked_twice(flanked);
            const Worth worth = Worth::of(bytes[lane]);
            quiet[lane] = worth.quiet;
            single_mill[lane] = worth.single_mill;
            double_mill[lane] = worth.double_mill;
        });
        for (const int index : EachBit(choice)) {
            Lanes<Value>& origin = best[before.slot_of(choice ^ 1U << index)];
            Lanes<Value> raised = origin;
            RowBundle::each_lane([&](std::size_t lane) {
                const Points point = bundle.point(index)[lane];
                const Worth worth{quiet[lane], single_mill[lane], double_mill[lane]};
                const Value by_mill = (doubling[lane] & point) != 0 ? worth.double_mill : worth.single_mill;
                raised[lane] = better(raised[lane], (closing[lane] & point) != 0 ? by_mill : worth.quiet);
            });
            origin = raised;
        }
    }
};

}  // namespace

Result<void> solve_placing(Sector sector, const Store& store) {
    const auto arrivals = Arrivals::of(sector, store);
    if (!arrivals) {
        return arrivals.error();
    }
    const Pages pages = solve::allocate(sector.bytes());
    const Placing placing{sector, *arrivals, pages.as<std::uint8_t>()};
    solve::share_ranges<&Placing::solve_rows>(store.workspace.workers, sector.rows(), rows_per_job(sector),
                                              placing);
    return store.save(sector, pages);
}

}  // namespace parlour::merrills
