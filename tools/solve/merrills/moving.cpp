#include <array>
#include <atomic>
#include <deque>

#include "tools/solve/core/sharing.hpp"
#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/frontier.hpp"
#include "tools/solve/merrills/solvers.hpp"

// Retrograde analysis, one distance at a time. A position is won when a quiet move leads to a loss, and lost
// when the last of its quiet moves is found to lead to a win, unless a capture does better.
namespace parlour::merrills {
namespace {

/// What is known of a position that is not yet decided.
struct Tally {
    /// More quiet moves than any position has.
    static constexpr int endless = 63;

    /// The low six bits count the quiet moves not known to lose. The top two hold the best capture's value.
    std::uint8_t bits;

    /// A capture that wins has decided the position, so it needs no value here.
    static Tally of(int moves, Value best_capture) {
        return {static_cast<std::uint8_t>(moves | (static_cast<int>(best_capture) + 2) << 6)};
    }

    Value best_capture() const { return static_cast<Value>((bits >> 6) - 2); }

    bool is_lost(int distance) const {
        const Value best_allowed = distance < slow_distance ? Value::loss : Value::slow_loss;
        return (bits & ~of(0, best_allowed).bits) == 0;
    }
};

struct Frontiers {
    Frontiers(Sector predecessors, const Choices& choices)
        : wins(predecessors, choices), losses(predecessors, choices) {}

    Frontier wins;
    Frontier losses;

    bool is_empty() const { return wins.is_empty() && losses.is_empty(); }
};

/// One thread's decisions in one row, until they are posted.
class Decided {
public:
    explicit Decided(std::size_t row_length) : sets_(row_length + 1), end_(sets_.data()) {}

    /// Without a branch, which would be mispredicted.
    void add_if(bool is_decided, Points men) {
        *end_ = men;
        end_ += static_cast<int>(is_decided);
    }
    void add(Points men) { *end_++ = men; }

    std::span<const Points> sets() const { return {sets_.data(), end_}; }

    void post(Points others, Frontier& frontier) {
        if (!sets().empty()) {
            frontier.post(sets(), others, addresses_);
            end_ = sets_.data();
        }
    }

private:
    std::vector<Points> sets_;
    Points* end_;
    Frontier::Addresses addresses_;
};

/// One side to move.
class Side {
public:
    explicit Side(Sector sector)
        : sector_(sector),
          choices_(sector.mover, sector.opponent),
          codes_(solve::allocate(sector.slots())),
          tallies_(solve::allocate(sector.slots())),
          frontiers_{Frontiers(sector, choices_), Frontiers(sector, choices_)} {}

    Sector sector() const { return sector_; }
    const Pages& codes() const { return codes_; }
    bool has_slow_captures() const { return has_slow_captures_; }
    /// What was decided at a distance. One distance is read while the next is written.
    Frontiers& frontiers(int distance) { return frontiers_[distance % 2]; }

    /// Counts the quiet moves, and decides what blockades and captures do.
    void open_rows(solve::Range rows, const Solved* after_capture, Side* other) {
        Arrivals arrivals;
        Decided blocked(choices_.size());
        Decided wins(choices_.size());
        Decided losses(choices_.size());
        for (std::size_t number = rows.first; number < rows.end; ++number) {
            const Row row = row_at(number);
            arrivals.start_row(row.others, sector_.mover);
            arrivals.find_captures(*after_capture);
            for (std::size_t slot = 0; slot < choices_.size(); ++slot) {
                const Points men = arrivals.sets()[slot];
                const auto [quiet_moves, can_capture, best] = survey(row, {men, choices_[slot]}, arrivals);
                if (best == Value::win) {
                    row.codes[slot] = win_in(1);
                    row.tallies[slot] = Tally::of(Tally::endless, Value::draw);
                    wins.add(men);
                } else if (quiet_moves == 0 && best == Value::loss) {
                    row.codes[slot] = loss_in(can_capture ? 1 : 0);
                    (can_capture ? losses : blocked).add(men);
                } else {
                    row.tallies[slot] = Tally::of(quiet_moves, best);
                    if (best == Value::slow_win || best == Value::slow_loss) {
                        has_slow_captures_.store(true, std::memory_order_relaxed);
                    }
                }
            }
            blocked.post(row.others, other->frontiers(0).losses);
            wins.post(row.others, other->frontiers(1).wins);
            losses.post(row.others, other->frontiers(1).losses);
        }
    }

    /// Decides the positions at this distance.
    void advance_rows(solve::Range rows, int distance, Side* other) {
        Decided wins(choices_.size());
        Decided losses(choices_.size());
        const Code win = win_in(distance);
        Frontiers& previous = frontiers(distance - 1);
        const bool are_captures_due = distance == slow_distance && has_slow_captures();
        for (std::size_t number = rows.first; number < rows.end; ++number) {
            if (!previous.wins.has_slots(number) && !previous.losses.has_slots(number) && !are_captures_due) {
                continue;
            }
            const Row row = row_at(number);
            each_predecessor(row, previous.losses, [&](Points men, std::size_t slot) {
                const bool is_new = row.codes[slot] == Code::draw;
                row.codes[slot] = static_cast<Code>(static_cast<int>(row.codes[slot]) |
                                                    (-static_cast<int>(is_new) & static_cast<int>(win)));
                wins.add_if(is_new, men);
            });
            // Won positions need no test here: the winning move or capture keeps their tallies above a loss.
            each_predecessor(row, previous.wins, [&](Points men, std::size_t slot) {
                --row.tallies[slot].bits;
                losses.add_if(row.tallies[slot].is_lost(distance), men);
            });
            for (const Points men : losses.sets()) {
                row.codes[choices_.slot_of(men, row.others)] = loss_in(distance);
            }
            if (are_captures_due) {
                decide_slow_captures(row, wins, losses);
            }
            wins.post(row.others, other->frontiers(distance).wins);
            losses.post(row.others, other->frontiers(distance).losses);
        }
    }

private:
    struct Row {
        std::size_t number;
        Points others;
        Code* codes;
        Tally* tallies;
        FreePoints free{others};
    };

    struct Survey {
        int quiet_moves = 0;
        bool can_capture = false;
        Value best_capture = Value::loss;
    };

    Row row_at(std::size_t number) const {
        const std::size_t start = number * choices_.size();
        return {number, least_sets_[number], &codes_.as<Code>()[start], &tallies_.as<Tally>()[start]};
    }

    Survey survey(const Row& row, Men start, const Arrivals& arrivals) const {
        const Points men = start.points();
        const Points empty = all_points & ~(men | row.others);
        Survey found;
        const auto capture = [&](Point from, Point to) {
            const std::size_t arrival = choices_.slot_of(row.free.moved(start, from, to).choice());
            found.can_capture = true;
            found.best_capture = std::max(found.best_capture, arrivals.value_of(arrival, true));
        };
        if (sector_.mover == fewest_men) {
            for (const Point from : EachBit<Point>(men)) {
                const Points closing = empty & flanked_by(men ^ only(from)).either();
                found.quiet_moves += std::popcount(empty ^ closing);
                for (const Point to : EachBit<Point>(closing)) {
                    capture(from, to);
                }
            }
            return found;
        }
        const Steps steps = steps_between(men, empty);
        const Steps closing = steps & closing_steps(men);
        found.quiet_moves = std::popcount(steps ^ closing);
        for (const int step : EachBit(closing)) {
            capture(step_moves[step].from(), step_moves[step].to());
        }
        return found;
    }

    /// Takes a row's part of the frontier, and visits each position with a quiet move into it.
    template <typename Visit>
    void each_predecessor(const Row& row, Frontier& frontier, Visit visit) const {
        frontier.take(row.number, [&](std::size_t slot) {
            each_predecessor(row, row.free.men_of(choices_[slot]), visit);
        });
    }

    /// A man in a mill is not moved back, since the move that closed the mill was a capture.
    template <typename Visit>
    void each_predecessor(const Row& row, Men arrival, Visit visit) const {
        const Points men = arrival.points();
        const Points empty = all_points & ~(men | row.others);
        const Points loose = men ^ in_mills(men);
        const auto undo = [&](Point from, Point to) {
            const Men predecessor = row.free.moved(arrival, from, to);
            visit(predecessor.points(), choices_.slot_of(predecessor.choice()));
        };
        if (sector_.mover == fewest_men) {
            for (const Point to : EachBit<Point>(loose)) {
                for (const Point from : EachBit<Point>(empty)) {
                    undo(from, to);
                }
            }
        } else {
            for (const int step : EachBit(steps_between(empty, loose))) {
                undo(step_moves[step].from(), step_moves[step].to());
            }
        }
    }

    void decide_slow_captures(const Row& row, Decided& wins, Decided& losses) const {
        for (std::size_t slot = 0; slot < choices_.size(); ++slot) {
            const Tally tally = row.tallies[slot];
            if (row.codes[slot] != Code::draw) {
                continue;
            }
            if (tally.best_capture() == Value::slow_win) {
                row.codes[slot] = win_in(slow_distance);
                wins.add(row.free.men_of(choices_[slot]).points());
            } else if (tally.is_lost(slow_distance)) {
                row.codes[slot] = loss_in(slow_distance);
                losses.add(row.free.men_of(choices_[slot]).points());
            }
        }
    }

    Sector sector_;
    std::span<const Points> least_sets_ = Orbits::of(sector_.opponent).least_sets();
    Choices choices_;
    /// What is never decided is a draw.
    Pages codes_;
    Pages tallies_;
    std::array<Frontiers, 2> frontiers_;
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
        solve::share_ranges<&Side::open_rows>(workspace.workers, side.sector().rows(),
                                              rows_per_job(side.sector()), side, &*after_capture,
                                              other_than(side));
    }
    const auto has_work = [&sides](int distance) {
        return std::ranges::any_of(sides, [distance](Side& side) {
            return !side.frontiers(distance - 1).is_empty() ||
                   (distance == slow_distance && side.has_slow_captures());
        });
    };
    for (int distance = 1; distance <= slow_distance || has_work(distance); ++distance) {
        if (has_work(distance)) {
            for (Side& side : sides) {
                solve::share_ranges<&Side::advance_rows>(workspace.workers, side.sector().rows(),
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
