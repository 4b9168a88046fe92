#include "tools/solve/core/sharing.hpp"
#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/solvers.hpp"

namespace parlour::merrills {
namespace {

/// No position recurs while men are placed, so each is worth its best move.
struct Placing {
    Sector sector;
    const Solved& after_quiet;
    const Solved& after_capture;
    std::span<Value> values;
    Choices before{sector.mover, sector.opponent};
    Choices after{sector.mover + 1, sector.opponent};

    void solve_rows(solve::Range rows) const {
        const Ranking& ranking = Ranking::get();
        Arrivals arrivals;
        std::vector<Points> sets;
        for (std::size_t row = rows.first; row < rows.end; ++row) {
            const Points others = Orbits::of(sector.opponent).least_sets()[row];
            arrivals.start_row(others, sector.mover + 1);
            arrivals.find_quiet(after_quiet);
            arrivals.find_captures(after_capture);
            list_sets(all_points & ~others, sector.mover, sets);
            Value* const row_values = &values[row * sets.size()];
            for (std::size_t slot = 0; slot < sets.size(); ++slot) {
                const Points closing = others != 0 ? flanked_by(sets[slot]).either() & ~others : 0;
                row_values[slot] = best_placement(arrivals, before[slot], ranking.closed_up(closing, others));
            }
        }
    }

    /// It goes on after a win, since a loop of fixed length is never mispredicted.
    Value best_placement(const Arrivals& arrivals, Choice men, Choice closing) const {
        Value best = Value::loss;
        for (Choice empty = before.all() ^ men; empty != 0; empty &= empty - 1) {
            const Choice point = empty & -empty;
            best = std::max(best, arrivals.value_of(after.slot_of(men | point), (closing & point) != 0));
        }
        return best;
    }
};

}  // namespace

Result<void> solve_placing(Sector sector, const solve::Workspace& workspace) {
    const auto after_quiet = Solved::load(sector.after_move(false), workspace);
    const auto after_capture = Solved::load(sector.after_move(true), workspace);
    if (!after_quiet || !after_capture) {
        return after_quiet ? after_capture.error() : after_quiet.error();
    }
    const tables::TableSpec spec = sector.spec();
    const Pages pages = solve::allocate(spec.size * values_per_byte);
    const std::span<Value> values = pages.as<Value>();
    const Placing placing{sector, *after_quiet, *after_capture, values};
    solve::share_ranges<&Placing::solve_rows>(workspace.workers, sector.rows(), rows_per_job(sector),
                                              placing);

    const std::span<std::uint8_t> bytes = pages.as<std::uint8_t>();
    for (std::size_t byte = 0; byte < spec.size; ++byte) {
        const Value* const three = &values[byte * values_per_byte];
        bytes[byte] = packed(three[0], three[1], three[2]);
    }
    return workspace.save(spec, pages);
}

}  // namespace parlour::merrills
