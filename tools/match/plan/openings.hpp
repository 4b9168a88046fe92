#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "records/openings.hpp"
#include "tools/match/plan/key_set.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

using records::Opening;

/// The game as it stands after the opening.
Result<std::unique_ptr<Referee>> begin_game(const GameType& type, const Opening& opening);

/// Each round's opening or deal. It depends on the round's number alone, not on how many rounds there are
/// or which of them this shard plays.
class Openings {
public:
    static Result<Openings> load(const Plan& plan);

    /// Rounds must be asked for in order, though some may be skipped.
    Result<Opening> of_round(std::int32_t round);

    /// Those of the file, if there is one.
    const std::vector<Opening>& listed() const { return listed_; }
    /// Equal for equal sequences of openings.
    std::string description() const;

private:
    explicit Openings(const Plan& plan);

    /// Moves on to a position that no earlier round began from.
    Result<void> make_next();

    const GameType* type_;
    Rules rules_;
    std::uint64_t seed_;
    OpeningOptions options_;
    std::vector<Opening> listed_;

    Random random_;
    int plies_;
    KeySet used_positions_;
    std::int64_t made_ = 0;
    Opening latest_;
};

}  // namespace parlour::match
