#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "search/control.hpp"

namespace parlour::search {

/// One search thread's link to its `Control`. It counts nodes, and every so often looks at the limits,
/// passes its permit on and keeps the heartbeat going. With one thread a node limit is met exactly.
class Pacer {
public:
    enum class Role : std::uint8_t { main, helper };

    /// Waits for a permit, unless the search ends first. `budget` is a level's own node limit, which ends
    /// this thread's work but leaves the `Control` free for another search.
    explicit Pacer(Control& control, Role role = Role::main,
                   Nodes budget = std::numeric_limits<Nodes>::max());
    ~Pacer() { publish(); }
    Pacer(const Pacer&) = delete;
    Pacer& operator=(const Pacer&) = delete;

    bool is_main() const { return role_ == Role::main; }

    /// Counts work, and says whether more may be done.
    bool count() { return --left_ > 0 || check(); }

    /// For work that is thrown away if it passes a limit, so that the count stops exactly there.
    bool count_singly(Nodes nodes) {
        while (nodes > 0 && count()) {
            --nodes;
        }
        return nodes == 0;
    }

    /// One may have unpacked a block, so a run of them brings the next look at the limits forward.
    void count_table_hit() {
        constexpr Nodes longest_run = 32;
        if (++table_hits_ >= longest_run && left_ > 1) {
            allowed_ -= std::exchange(left_, 1) - 1;
        }
    }

    /// Brings the counts of the `Control` up to date, as before a report.
    void publish();

private:
    [[gnu::noinline]] bool check();
    void keep_time(Clock::time_point now);
    void take_turn();

    Nodes left_ = 0;
    Nodes allowed_ = 0;
    Nodes table_hits_ = 0;
    /// The nodes between checks, which adapts to their cost: a fresh hash table's page faults are slow.
    Nodes stride_ = 1;
    Control& control_;
    Role role_;
    /// What is left of it.
    Nodes budget_;
    Clock::time_point last_check_;
    Clock::time_point turn_began_;
    std::optional<PermitPool::Ticket> ticket_;
};

}  // namespace parlour::search
