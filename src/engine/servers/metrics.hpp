#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "engine/session/host.hpp"
#include "engine/session/outlet.hpp"

namespace parlour::engine {

/// What a daemon has done since it started. Any thread may add to it.
class Metrics {
public:
    Metrics();

    void count_connection();
    void count_error(const std::string& code);
    void count_search(const SearchSummary& search);

    /// In Prometheus's text format.
    std::string text(std::size_t clients, std::size_t most_clients, const Host& host) const;

private:
    /// In seconds.
    static constexpr std::array answer_bounds{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1,
                                              0.25,  0.5,    1.0,   2.5,  10.0,  60.0};

    using Counts = std::map<std::string, std::int64_t, std::less<>>;

    mutable std::mutex mutex_;
    std::int64_t connections_ = 0;
    /// By code; and by game.
    Counts errors_;
    Counts searches_;
    Counts nodes_;
    /// The answers within each bound, and then all of them.
    std::array<std::int64_t, answer_bounds.size() + 1> answers_{};
    double answer_seconds_ = 0;
};

}  // namespace parlour::engine
