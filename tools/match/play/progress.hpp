#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tools/match/results/ledger.hpp"

namespace parlour::match {

/// Tells standard error how the run is going: on one line at a terminal, and otherwise in plain lines.
class Progress {
public:
    /// With an interval, the standings are printed after every so many games.
    Progress(const Ledger& ledger, std::optional<std::int64_t> interval);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase_line(); }

    /// To be called several times a second.
    void tick();
    void after_game();
    /// A line that stays.
    void say(std::string_view text);

private:
    using Clock = std::chrono::steady_clock;

    std::string status() const;
    void erase_line() const;

    const Ledger& ledger_;
    std::optional<std::int64_t> interval_;
    bool is_terminal_;
    std::int64_t games_at_start_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_line_ = start_;
};

}  // namespace parlour::match
