#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "games/rule_set.hpp"
#include "tables/tablebase.hpp"
#include "tools/train/sample.hpp"

namespace parlour::train {

/// The endgame tables of one set of rules, as a source of targets.
class TableTeacher {
public:
    /// With no folder, it changes nothing. A folder that has no table for these rules is refused.
    static Result<TableTeacher> open(const std::filesystem::path& folder, const RuleSet& rules);

    /// Moves each target halfway to the tables' value. The other half keeps what the search saw, so that the
    /// network still prefers the drawn position in which the opponent is likelier to err.
    template <typename Game>
    void blend(Samples<Game>& samples) const {
        for (Sample<Game>& sample : samples) {
            if (const auto exact =
                    tablebase_ ? Game::chance_in(*tablebase_, sample.position) : std::nullopt) {
                sample.chance = (sample.chance + *exact) / 2;
            }
        }
    }

    /// Fails if a table could not be read, since some targets then lack its values.
    Result<void> status() const;
    /// Which tables there are. Equal for equal sets.
    std::uint64_t digest() const { return digest_; }

private:
    std::unique_ptr<tables::BlockCache> cache_;
    std::unique_ptr<tables::Tablebase> tablebase_;
    std::uint64_t digest_ = 0;
};

}  // namespace parlour::train
