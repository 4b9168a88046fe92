#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "tools/match/stats/sample.hpp"

namespace parlour::match {

/// What `first` took from `second` in one round. It is small because a run keeps them all.
struct Meeting {
    std::int32_t round;
    std::uint16_t first;
    std::uint16_t second;
    std::uint16_t points;
    std::uint16_t possible;
};

/// Each engine's rounds against each other engine.
class CrossTable {
public:
    /// The meetings of one round must be adjacent.
    CrossTable(std::size_t engines, const std::deque<Meeting>& meetings)
        : engines_(engines), meetings_(meetings), samples_(engines * engines) {
        for (const auto& [round, first, second, points, possible] : meetings) {
            samples_[first * engines + second].add({points, possible});
            samples_[second * engines + first].add({possible - points, possible});
        }
    }

    std::size_t engines() const { return engines_; }
    const std::deque<Meeting>& meetings() const { return meetings_; }
    const Sample& operator()(std::size_t engine, std::size_t opponent) const {
        return samples_[engine * engines_ + opponent];
    }

private:
    std::size_t engines_;
    const std::deque<Meeting>& meetings_;
    std::vector<Sample> samples_;
};

}  // namespace parlour::match
