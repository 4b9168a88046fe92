#include "tools/solve/merrills/arrivals.hpp"

#include <algorithm>
#include <span>

namespace parlour::merrills {
namespace {

template <typename T>
using Lanes = RowBundle::Lanes<T>;

/// The values of some rows of a reply, for the side that has just moved. With no table, the other has lost.
void gather(const Solved& reply, std::span<const std::uint32_t> rows, std::vector<Lanes<Value>>& values) {
    Lanes<Value> wins;
    wins.fill(Value::win);
    values.assign(reply.choices.size(), wins);
    for (std::size_t lane = 0; lane < rows.size() && !reply.pages.bytes().empty(); ++lane) {
        reply.each_value(rows[lane], [slots = values.data(), lane](std::size_t slot, Value value) {
            slots[slot][lane] = -value;
        });
    }
}

}  // namespace

struct Arrivals::Replies {
    Solved quiet;
    Solved one;
    Solved two;
};

Arrivals::Arrivals(Sector sector)
    : reply_(sector.after_move(0)),
      orbits_(reply_.orbits()),
      choices_(reply_.mover, reply_.free_points()),
      pages_(solve::allocate(reply_.slots())) {
    for (std::uint32_t row = 0; row < reply_.rows(); ++row) {
        if (sector.board().in_mills(orbits_.least_sets()[row]) != 0) {
            mill_rows_.push_back(row);
        } else if (sector.is_placing()) {
            plain_rows_.push_back(row);
        }
    }
}

Result<Arrivals> Arrivals::of(Sector sector, const Store& store) {
    const auto load_if = [&](bool is_needed, int men_taken) {
        const Sector reply = sector.after_move(men_taken);
        return is_needed ? store.load(reply) : Solved(reply, Pages());
    };
    auto quiet = load_if(sector.is_placing(), 0);
    auto one = quiet ? load_if(true, 1) : quiet.error();
    auto two = one ? load_if(sector.settings.double_mill > 1, 2) : one.error();
    if (!two) {
        return two.error();
    }
    const Replies replies{*std::move(quiet), *std::move(one), *std::move(two)};
    Arrivals arrivals(sector);
    const Workers& workers = store.workspace.workers;
    const std::size_t rows = rows_per_job(arrivals.reply_);
    solve::share_ranges<&Arrivals::fill_mill_rows>(workers, arrivals.mill_rows_.size(), rows, arrivals,
                                                   &replies);
    solve::share_ranges<&Arrivals::fill_plain_rows>(workers, arrivals.plain_rows_.size(), rows, arrivals,
                                                    &replies.quiet);
    return arrivals;
}

double Arrivals::bytes_for(Sector sector) {
    const auto size_of = [&](int men_taken) {
        const Sector reply = sector.after_move(men_taken);
        return reply.exists() ? static_cast<double>(reply.bytes()) : 0;
    };
    return static_cast<double>(sector.after_move(0).slots()) + (sector.is_placing() ? size_of(0) : 0) +
           size_of(1) + (sector.settings.double_mill > 1 ? size_of(2) : 0);
}

void Arrivals::fill_plain_rows(solve::Range range, const Solved* quiet) {
    for (std::size_t index = range.first; index < range.end; ++index) {
        std::uint8_t* const bytes = &pages_.as<std::uint8_t>()[plain_rows_[index] * choices_.size()];
        quiet->each_value(plain_rows_[index], [bytes](std::size_t slot, Value value) {
            bytes[slot] = packed(-value, -value, -value);
        });
    }
}

void Arrivals::fill_mill_rows(solve::Range range, const Replies* replies) {
    Values quiet;
    Values single_mill;
    Values double_mill;
    Values after_one;
    Values after_two;
    for (std::size_t first = range.first; first < range.end; first += RowBundle::lanes) {
        const std::span rows(&mill_rows_[first], std::min(RowBundle::lanes, range.end - first));
        const RowBundle bundle(reply_, rows);
        gather(replies->quiet, rows, quiet);
        gather(replies->one, rows, after_one);
        single_mill = quiet;
        take_best(bundle, choices_, replies->one.choices, after_one, single_mill);
        double_mill = single_mill;
        if (reply_.settings.double_mill > 1) {
            gather(replies->two, rows, after_two);
            take_best(bundle, replies->one.choices, replies->two.choices, after_two, after_one);
            take_best(bundle, choices_, replies->one.choices, after_one, double_mill);
        }
        std::vector<Lanes<std::uint8_t>> worths(choices_.size());
        for (std::size_t slot = 0; slot < worths.size(); ++slot) {
            Lanes<std::uint8_t> worth;
            RowBundle::each_lane([&](std::size_t lane) {
                worth[lane] = packed(quiet[slot][lane], single_mill[slot][lane], double_mill[slot][lane]);
            });
            worths[slot] = worth;
        }
        for (std::size_t lane = 0; lane < rows.size(); ++lane) {
            std::ranges::transform(worths, &pages_.as<std::uint8_t>()[rows[lane] * choices_.size()],
                                   [lane](const Lanes<std::uint8_t>& worth) { return worth[lane]; });
        }
    }
}

/// Sets each of the `values` to that of taking the best man. One with no man to take is left as it is.
void Arrivals::take_best(const RowBundle& bundle, const Choices& before, const Choices& after,
                         const Values& after_taking, Values& values) const {
    const Board board = reply_.board();
    const Points protected_by_mills = reply_.settings.from_mills == FromMills::always ? 0 : all_points;
    const Points taken_last = reply_.settings.from_mills == FromMills::never ? 0 : all_points;
    for (std::size_t slot = 0; slot < before.size(); ++slot) {
        const Choice choice = before[slot];
        Lanes<Points> victims = bundle.men_of(choice);
        Lanes<Value> best = values[slot];
        RowBundle::each_lane([&](std::size_t lane) {
            const Points loose = victims[lane] & ~(board.in_mills(victims[lane]) & protected_by_mills);
            victims[lane] = loose != 0 ? loose : victims[lane] & taken_last;
            best[lane] = victims[lane] != 0 ? Value::loss : best[lane];
        });
        for (const int index : EachBit(choice)) {
            const Lanes<Value> taken = after_taking[after.slot_of(choice ^ 1U << index)];
            RowBundle::each_lane([&](std::size_t lane) {
                const Value value = taken[lane];
                best[lane] = better(best[lane],
                                    (victims[lane] & bundle.point(index)[lane]) != 0 ? value : Value::loss);
            });
        }
        values[slot] = best;
    }
}

}  // namespace parlour::merrills
