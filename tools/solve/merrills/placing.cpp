#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/solvers.hpp"
#include "tools/solve/sharing.hpp"

namespace parlour::merrills {
namespace {

/// No position recurs while men are placed, so each is worth its best move.
struct Placing {
    Sector sector;
    const Solved& after_quiet;
    const Solved& after_capture;
    std::span<Value> values;

    void solve_rows(solve::Range rows) const {
        Arrivals arrivals;
        std::vector<Points> sets;
        for (std::size_t row = rows.first; row < rows.end; ++row) {
            const Points others = Orbits::of(sector.opponent).least_sets()[row];
            arrivals.start_row(others, sector.mover + 1);
            arrivals.find_quiet(after_quiet);
            arrivals.find_captures(after_capture);
            list_sets(all_points & ~others, sector.mover, sets);
            Value* value = &values[row * sets.size()];
            for (const Points men : sets) {
                *value++ = best_placement(arrivals, men, others);
            }
        }
    }

    static Value best_placement(const Arrivals& arrivals, Points men, Points others) {
        const Points empty = all_points & ~(men | others);
        const Points closing = others != 0 ? empty & flanked_by(men).either() : 0;
        Value best = Value::loss;
        for (const Point point : EachBit<Point>(closing)) {
            best = std::max(best, arrivals.capturing(men | only(point)));
        }
        for (const Point point : EachBit<Point>(best == Value::win ? 0 : empty ^ closing)) {
            best = std::max(best, arrivals.quiet(men | only(point)));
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
    solve::share_ranges<&Placing::solve_rows>(workspace.crew, sector.rows(), rows_per_job(sector), placing);

    const std::span<std::uint8_t> bytes = pages.as<std::uint8_t>();
    for (std::size_t byte = 0; byte < spec.size; ++byte) {
        const Value* const three = &values[byte * values_per_byte];
        bytes[byte] = packed(three[0], three[1], three[2]);
    }
    return workspace.save(spec, pages);
}

}  // namespace parlour::merrills
