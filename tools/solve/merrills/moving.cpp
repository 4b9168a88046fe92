#include <algorithm>
#include <array>
#include <atomic>
#include <deque>

#include "tools/solve/core/sharing.hpp"
#include "tools/solve/merrills/frontier.hpp"
#include "tools/solve/merrills/row_captures.hpp"
#include "tools/solve/merrills/solvers.hpp"

// Retrograde analysis, one distance at a time. A position is won when a quiet move leads to a loss, and lost
// when the last of its quiet moves is found to lead to a win, unless a capture does better.
namespace parlour::merrills {
namespace {

/// What is known of a position that is not yet decided.
struct Tally {
    /// The low six bits count the quiet moves not known to lose. The top two hold the best capture's value.
    std::uint8_t bits;

    /// A capture that wins has decided the position, and need only keep it from being lost.
    static Tally of(int moves, Value best_capture) {
        return {static_cast<std::uint8_t>(moves | std::min(static_cast<int>(best_capture) + 2, 3) << 6)};
    }

    Value best_capture() const { return static_cast<Value>((bits >> 6) - 2); }

    /// `best_allowed` is a loss, or beyond the quiet limit a slow one.
    bool is_lost(Value best_allowed) const { return (bits & ~of(0, best_allowed).bits) == 0; }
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
          choices_(sector.mover, sector.free_points()),
          codes_(solve::allocate(sector.slots())),
          tallies_(solve::allocate(sector.slots())),
          frontiers_{Frontiers(sector, choices_), Frontiers(sector, choices_)} {}

    Sector sector() const { return sector_; }
    const Pages& codes() const { return codes_; }
    /// The captures that lead to slow results count just beyond the quiet limit.
    bool has_captures_due(int distance) const { return distance == quiet_limit_ + 1 && has_slow_captures_; }
    /// What was decided at a distance. One distance is read while the next is written.
    Frontiers& frontiers(int distance) { return frontiers_[distance % 2]; }

    /// Counts the quiet moves, and decides what blockades and captures do.
    void open_rows(solve::Range rows, const Arrivals* arrivals, const Swings* swings, Side* other) {
        RowCaptures captures(sector_, choices_, *arrivals, *swings);
        Decided blocked(choices_.size());
        Decided wins(choices_.size());
        Decided losses(choices_.size());
        std::vector<Points> sets;
        std::vector<std::uint8_t> quiet_moves(choices_.size());
        for (std::size_t number = rows.first; number < rows.end; ++number) {
            const Row row = row_at(number);
            choices_.list_men(row.others, sets);
            row.moves.count_quiet_moves(sets, quiet_moves);
            const std::span<const Value> best_captures = captures.find(row.moves, row.others, sets);
            for (std::size_t slot = 0; slot < sets.size(); ++slot) {
                const Value best = better(best_captures[slot], Value::loss);
                const bool wins_now = best == Value::win;
                row.tallies[slot] = Tally::of(quiet_moves[slot], best);
                row.codes[slot] = static_cast<Code>(static_cast<int>(wins_now) * static_cast<int>(Code::win));
                wins.add_if(wins_now, sets[slot]);
                if (row.tallies[slot].is_lost(Value::loss)) {
                    const bool can_capture = best_captures[slot] != RowCaptures::none;
                    row.codes[slot] = loss_in(can_capture ? 1 : 0);
                    (can_capture ? losses : blocked).add(sets[slot]);
                } else if (best == Value::slow_win || best == Value::slow_loss) {
                    has_slow_captures_.store(true, std::memory_order_relaxed);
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
        const Code win = win_in(distance, quiet_limit_);
        const Value loss = value_of(loss_in(distance), quiet_limit_);
        Frontiers& previous = frontiers(distance - 1);
        const bool are_captures_due = has_captures_due(distance);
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
                losses.add_if(row.tallies[slot].is_lost(loss), men);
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
        RowMoves moves;
    };

    Row row_at(std::size_t number) const {
        const std::size_t start = number * choices_.size();
        return {number, least_sets_[number], &codes_.as<Code>()[start], &tallies_.as<Tally>()[start],
                RowMoves(sector_, least_sets_[number])};
    }

    /// Takes a row's part of the frontier, and visits each position with a quiet move into it.
    template <typename Visit>
    void each_predecessor(const Row& row, Frontier& frontier, Visit visit) const {
        frontier.take(row.number, [&](std::size_t slot) {
            const Men arrival = row.moves.men_of(choices_[slot]);
            const Points quiet = arrival.points() ^ row.moves.takers_among(arrival.points());
            row.moves.each_predecessor(arrival, quiet, [&](Men origin, Move /*step*/) {
                visit(origin.points(), choices_.slot_of(origin.choice()));
            });
        });
    }

    void decide_slow_captures(const Row& row, Decided& wins, Decided& losses) const {
        for (std::size_t slot = 0; slot < choices_.size(); ++slot) {
            const Tally tally = row.tallies[slot];
            if (row.codes[slot] != Code::draw) {
                continue;
            }
            if (tally.best_capture() == Value::slow_win) {
                row.codes[slot] = Code::slow_win;
                wins.add(row.moves.men_of(choices_[slot]).points());
            } else if (tally.is_lost(Value::slow_loss)) {
                row.codes[slot] = loss_in(quiet_limit_ + 1);
                losses.add(row.moves.men_of(choices_[slot]).points());
            }
        }
    }

    Sector sector_;
    int quiet_limit_ = sector_.quiet_limit();
    std::span<const Points> least_sets_ = sector_.orbits().least_sets();
    Choices choices_;
    /// What is never decided is a draw.
    Pages codes_;
    Pages tallies_;
    std::array<Frontiers, 2> frontiers_;
    std::atomic<bool> has_slow_captures_ = false;
};

Result<void> open_side(Side& side, Side* other, const Store& store) {
    const Sector sector = side.sector();
    const auto arrivals = Arrivals::of(sector, store);
    if (!arrivals) {
        return arrivals.error();
    }
    const Swings swings(sector, store);
    solve::share_ranges<&Side::open_rows>(store.workspace.workers, sector.rows(), rows_per_job(sector), side,
                                          &*arrivals, &swings, other);
    return swings.status();
}

}  // namespace

Result<void> solve_moving(Sector sector, const Store& store) {
    // A full board is a sector of its own, in which no side has a move.
    if (sector.position_at(0).verdict() == Verdict::draw) {
        return store.save(sector, solve::allocate(sector.slots()));
    }
    const Workers& workers = store.workspace.workers;
    std::deque<Side> sides;
    sides.emplace_back(sector);
    if (sector.mover != sector.opponent) {
        sides.emplace_back(sector.after_move(0));
    }
    const auto other_than = [&sides](const Side& side) {
        return &side == &sides.front() ? &sides.back() : &sides.front();
    };

    for (Side& side : sides) {
        if (auto opened = open_side(side, other_than(side), store); !opened) {
            return opened;
        }
    }
    const auto has_work = [&sides](int distance) {
        return std::ranges::any_of(sides, [distance](Side& side) {
            return !side.frontiers(distance - 1).is_empty() || side.has_captures_due(distance);
        });
    };
    for (int distance = 1; distance <= sector.quiet_limit() + 1 || has_work(distance); ++distance) {
        if (has_work(distance)) {
            for (Side& side : sides) {
                solve::share_ranges<&Side::advance_rows>(workers, side.sector().rows(),
                                                         rows_per_job(side.sector()), side, distance,
                                                         other_than(side));
            }
        }
    }
    for (const Side& side : sides) {
        if (auto saved = store.save(side.sector(), side.codes()); !saved) {
            return saved;
        }
    }
    return {};
}

}  // namespace parlour::merrills
