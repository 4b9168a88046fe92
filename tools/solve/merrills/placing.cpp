#include "tools/solve/core/sharing.hpp"
#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/solvers.hpp"

namespace parlour::merrills {
namespace {

/// No position recurs while men are placed, so each is worth its best move.
struct Placing {
    Sector sector;
    const Solved& after_quiet;
    const AfterCaptures& after_captures;
    std::span<Value> values;
    Choices before{sector.mover, sector.free_points()};
    Choices after{sector.mover + 1, sector.free_points()};

    void solve_rows(solve::Range rows) const {
        const Ranking& ranking = Ranking::get();
        const Board& board = sector.board();
        Arrivals arrivals(sector);
        std::vector<Points> sets;
        for (std::size_t row = rows.first; row < rows.end; ++row) {
            const Points others = sector.orbits().least_sets()[row];
            const Points free = board.points() & ~others;
            arrivals.start_row(others);
            arrivals.find_quiet(after_quiet);
            arrivals.find_captures(after_captures);
            list_sets(free, sector.mover, sets);
            const Points capturing = arrivals.may_take() ? free : 0;
            const bool may_take_two = arrivals.may_take_two();
            Value* const row_values = &values[row * sets.size()];
            for (std::size_t slot = 0; slot < sets.size(); ++slot) {
                const Points men = sets[slot];
                const Choice closing = ranking.closed_up(board.flanked_by(men).any() & capturing, others);
                const Choice doubling =
                    may_take_two ? ranking.closed_up(flanked_twice(board, men) & (free ^ men), others) : 0;
                row_values[slot] = best_placement(arrivals, before[slot], closing, doubling);
            }
        }
    }

    /// It goes on after a win, since a loop of fixed length is never mispredicted.
    Value best_placement(const Arrivals& arrivals, Choice men, Choice closing, Choice doubling) const {
        Value best = Value::loss;
        for (Choice empty = before.all() ^ men ^ doubling; empty != 0; empty &= empty - 1) {
            const Choice point = empty & -empty;
            best = std::max(best, arrivals.value_of(after.slot_of(men | point), (closing & point) != 0));
        }
        for (const int point : EachBit(doubling)) {
            best = std::max(best, arrivals.value_of_taking_two(after.slot_of(men | 1U << point)));
        }
        return best;
    }
};

}  // namespace

Result<void> solve_placing(Sector sector, const Store& store) {
    const auto after_quiet = store.load(sector.after_move(0));
    const auto after_captures = store.load_after_captures(sector);
    if (!after_quiet || !after_captures) {
        return after_quiet ? after_captures.error() : after_quiet.error();
    }
    const Pages pages = solve::allocate(sector.bytes() * values_per_byte);
    const std::span<Value> values = pages.as<Value>();
    const Placing placing{sector, *after_quiet, *after_captures, values};
    solve::share_ranges<&Placing::solve_rows>(store.workspace.workers, sector.rows(), rows_per_job(sector),
                                              placing);

    const std::span<std::uint8_t> bytes = pages.as<std::uint8_t>();
    for (std::size_t byte = 0; byte < sector.bytes(); ++byte) {
        const Value* const three = &values[byte * values_per_byte];
        bytes[byte] = packed(three[0], three[1], three[2]);
    }
    return store.save(sector, pages);
}

}  // namespace parlour::merrills
