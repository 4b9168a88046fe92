#include <array>
#include <atomic>
#include <deque>

#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/news.hpp"
#include "tools/solve/merrills/solvers.hpp"
#include "tools/solve/sharing.hpp"

// Retrograde analysis, one distance at a time. A position is won when a quiet move leads to a loss, and lost
// when the last of its quiet moves is found to lead to a win, unless a capture does better.
namespace parlour::merrills {
namespace {

/// What is known of a position that is not yet decided.
struct Tally {
    /// The quiet moves that are not known to lose.
    std::uint8_t moves : 6;
    /// What its best capture is worth, above a loss. One that wins has decided it.
    std::uint8_t capture : 2;

    Value best_capture() const { return static_cast<Value>(capture - 2); }
};

struct Mail {
    News wins;
    News losses;

    bool is_empty() const { return wins.is_empty() && losses.is_empty(); }
};

/// One thread's decisions in one row, until they are posted.
struct Decided {
    std::vector<Points> wins;
    std::vector<Points> losses;
    News::Addresses room;

    void post(Points others, Mail& mail) {
        for (const auto& [sets, news] : {std::pair{&wins, &mail.wins}, {&losses, &mail.losses}}) {
            if (!sets->empty()) {
                news->post(*sets, others, room);
                sets->clear();
            }
        }
    }
};

/// One side to move.
class Side {
public:
    explicit Side(Sector sector)
        : sector_(sector),
          codes_(solve::allocate(sector.slots())),
          tallies_(solve::allocate(sector.slots())),
          mail_{Mail{News(sector), News(sector)}, Mail{News(sector), News(sector)}} {
        list_sets((1U << (point_count - sector.opponent)) - 1, sector.mover, choices_);
    }

    Sector sector() const { return sector_; }
    const Pages& codes() const { return codes_; }
    bool has_slow_captures() const { return has_slow_captures_; }
    /// What was decided at a distance. Two are in use at once.
    Mail& mail(int distance) { return mail_[distance % 2]; }

    /// Counts the quiet moves, and decides what blockades and captures do.
    void open_rows(solve::Range rows, const Solved* after_capture, Side* other) {
        Arrivals arrivals;
        Decided blocked;
        Decided decided;
        for (std::size_t number = rows.first; number < rows.end; ++number) {
            const Row row = row_at(number);
            arrivals.start_row(row.others, sector_.mover);
            arrivals.find_captures(*after_capture);
            for (std::size_t slot = 0; slot < choices_.size(); ++slot) {
                const Points men = arrivals.sets()[slot];
                const auto [quiet_moves, can_capture, best] = survey(men, row.others, arrivals);
                if (best == Value::win) {
                    row.codes[slot] = win_in(1);
                    decided.wins.push_back(men);
                } else if (quiet_moves == 0 && best == Value::loss) {
                    row.codes[slot] = loss_in(can_capture ? 1 : 0);
                    (can_capture ? decided : blocked).losses.push_back(men);
                } else {
                    row.tallies[slot] = {static_cast<std::uint8_t>(quiet_moves & 63),
                                         static_cast<std::uint8_t>((static_cast<int>(best) + 2) & 3)};
                    if (best == Value::slow_win || best == Value::slow_loss) {
                        has_slow_captures_.store(true, std::memory_order_relaxed);
                    }
                }
            }
            blocked.post(row.others, other->mail(0));
            decided.post(row.others, other->mail(1));
        }
    }

    /// Decides the positions at this distance.
    void advance_rows(solve::Range rows, int distance, Side* other) {
        Decided decided;
        for (std::size_t number = rows.first; number < rows.end; ++number) {
            const Row row = row_at(number);
            mail(distance - 1).losses.take(number, [&](std::size_t arrival) {
                each_origin(row, arrival, [&](Points men, std::size_t slot) {
                    row.codes[slot] = win_in(distance);
                    decided.wins.push_back(men);
                });
            });
            mail(distance - 1).wins.take(number, [&](std::size_t arrival) {
                each_origin(row, arrival, [&](Points men, std::size_t slot) {
                    if (--row.tallies[slot].moves == 0 && is_lost(row.tallies[slot], distance)) {
                        row.codes[slot] = loss_in(distance);
                        decided.losses.push_back(men);
                    }
                });
            });
            if (distance == slow_distance && has_slow_captures()) {
                decide_slow_captures(row, decided);
            }
            decided.post(row.others, other->mail(distance));
        }
    }

private:
    struct Row {
        Points others;
        Code* codes;
        Tally* tallies;
        /// The points that are not the opponent's, in order.
        std::array<Points, point_count> free;
    };

    struct Survey {
        int quiet_moves = 0;
        bool can_capture = false;
        Value best_capture = Value::loss;
    };

    Row row_at(std::size_t number) const {
        const std::size_t start = number * choices_.size();
        Row row{least_sets_[number], &codes_.as<Code>()[start], &tallies_.as<Tally>()[start]};
        Points* next = row.free.data();
        for (const Point point : EachBit<Point>(all_points & ~row.others)) {
            *next++ = only(point);
        }
        return row;
    }

    Points men_at(const Row& row, std::size_t slot) const {
        Points men = 0;
        for (const int index : EachBit(choices_[slot])) {
            men |= row.free[index];
        }
        return men;
    }

    Survey survey(Points men, Points others, const Arrivals& arrivals) const {
        const Points empty = all_points & ~(men | others);
        Survey found;
        const auto capture = [&](Points moved) {
            found.can_capture = true;
            found.best_capture = std::max(found.best_capture, arrivals.capturing(men ^ moved));
        };
        if (sector_.mover == fewest_men) {
            for (const Point from : EachBit<Point>(men)) {
                const Points closing = empty & flanked_by(men ^ only(from)).either();
                found.quiet_moves += std::popcount(empty ^ closing);
                if (closing != 0) {
                    capture(only(from) | closing);
                }
            }
            return found;
        }
        const Steps steps = steps_between(men, empty);
        const Steps closing = steps & closing_steps(men);
        found.quiet_moves = std::popcount(steps ^ closing);
        for (const int step : EachBit(closing)) {
            capture(only(step_moves[step].from()) | only(step_moves[step].to()));
        }
        return found;
    }

    /// The undecided positions from which a quiet move arrives at a slot. A man in a mill did not come
    /// quietly.
    template <typename Visit>
    void each_origin(const Row& row, std::size_t arrival, Visit visit) const {
        const Points men = men_at(row, arrival);
        const Points empty = all_points & ~(men | row.others);
        const Points loose = men ^ in_mills(men);
        const auto undo = [&](Points moved) {
            const std::size_t slot = ranking_.rank_beside(men ^ moved, row.others);
            if (row.codes[slot] == Code::draw) {
                visit(men ^ moved, slot);
            }
        };
        if (sector_.mover == fewest_men) {
            for (const Point to : EachBit<Point>(loose)) {
                for (const Point from : EachBit<Point>(empty)) {
                    undo(only(from) | only(to));
                }
            }
        } else {
            for (const int step : EachBit(steps_between(empty, loose))) {
                undo(only(step_moves[step].from()) | only(step_moves[step].to()));
            }
        }
    }

    static bool is_lost(Tally tally, int distance) {
        return tally.best_capture() <= (distance < slow_distance ? Value::loss : Value::slow_loss);
    }

    void decide_slow_captures(const Row& row, Decided& decided) const {
        for (std::size_t slot = 0; slot < choices_.size(); ++slot) {
            const Tally tally = row.tallies[slot];
            if (row.codes[slot] != Code::draw) {
                continue;
            }
            if (tally.best_capture() == Value::slow_win) {
                row.codes[slot] = win_in(slow_distance);
                decided.wins.push_back(men_at(row, slot));
            } else if (tally.moves == 0 && is_lost(tally, slow_distance)) {
                row.codes[slot] = loss_in(slow_distance);
                decided.losses.push_back(men_at(row, slot));
            }
        }
    }

    Sector sector_;
    const Ranking& ranking_ = Ranking::get();
    std::span<const Points> least_sets_ = Orbits::of(sector_.opponent).least_sets();
    /// For each slot of a row, which of the free points the mover holds.
    std::vector<Points> choices_;
    /// What is never decided is a draw.
    Pages codes_;
    Pages tallies_;
    std::array<Mail, 2> mail_;
    std::atomic<bool> has_slow_captures_ = false;
};

}  // namespace

Result<void> solve_moving(Sector sector, const solve::Workspace& workspace) {
    std::deque<Side> sides;
    sides.emplace_back(sector);
    if (sector.mover != sector.opponent) {
        sides.emplace_back(sector.after_move(false));
    }
    const auto other_than = [&sides](const Side& side) {
        return &side == &sides.front() ? &sides.back() : &sides.front();
    };

    for (Side& side : sides) {
        const auto after_capture = Solved::load(side.sector().after_move(true), workspace);
        if (!after_capture) {
            return after_capture.error();
        }
        solve::share_ranges<&Side::open_rows>(workspace.crew, side.sector().rows(),
                                              rows_per_job(side.sector()), side, &*after_capture,
                                              other_than(side));
    }
    const auto has_work = [&sides](int distance) {
        return std::ranges::any_of(sides, [distance](Side& side) {
            return !side.mail(distance - 1).is_empty() ||
                   (distance == slow_distance && side.has_slow_captures());
        });
    };
    for (int distance = 1; distance <= slow_distance || has_work(distance); ++distance) {
        if (has_work(distance)) {
            for (Side& side : sides) {
                solve::share_ranges<&Side::advance_rows>(workspace.crew, side.sector().rows(),
                                                         rows_per_job(side.sector()), side, distance,
                                                         other_than(side));
            }
        }
    }
    for (const Side& side : sides) {
        if (auto saved = workspace.save(side.sector().spec(), side.codes()); !saved) {
            return saved;
        }
    }
    return {};
}

}  // namespace parlour::merrills
