#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "protocol/replies.hpp"

namespace parlour::match {

/// What an engine's `info` lines said of one search.
class SearchReport {
public:
    /// Takes any line. The score, depth and PV are those of the last exact score of the best move: a
    /// `lowerbound` or `upperbound` says only that the search has yet to find out.
    void note(std::string_view line);
    /// For an engine that scores in other units, or for the other side.
    void scale_score(std::int64_t factor);

    const protocol::Info& info() const { return info_; }
    /// The mover's, in hundredths. A forced win is more than any other score.
    std::optional<std::int64_t> score() const;

private:
    protocol::Info info_;
};

}  // namespace parlour::match
