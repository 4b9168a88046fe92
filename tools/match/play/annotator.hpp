#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <vector>

#include "tools/match/engines/search_report.hpp"
#include "tools/match/journal/comment.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// Collects one game's commentary as it is played.
class Annotator {
public:
    Annotator(const Plan& plan, const std::vector<std::size_t>& seating, std::size_t opening_plies,
              CommentFields fields);

    /// `ply` counts from 0, and `time_left` is none without a clock.
    void note(std::size_t ply, const SearchReport& search, std::chrono::steady_clock::duration used,
              std::optional<Milliseconds> time_left);
    Commentary finish(std::size_t plies);

private:
    CommentFields fields_;
    Commentary commentary_;
    std::size_t bytes_ = 0;
};

}  // namespace parlour::match
