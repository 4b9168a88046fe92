#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "games/rule_set.hpp"
#include "tables/tablebase.hpp"
#include "tools/train/shared/sample.hpp"

namespace parlour::train {

/// The endgame tables of one set of rules, as a source of targets.
class TableTeacher {
public:
    /// With no folder, it changes nothing. A folder that has no table for these rules is refused.
    static Result<TableTeacher> open(const std::filesystem::path& folder, const RuleSet& rules);

    /// The mover's chance of winning with best play, if the tables hold the position.
    template <typename Game>
    std::optional<float> chance(const typename Game::Position& position) const {
        return tablebase_ && !position.verdict() ? Game::chance_in(*tablebase_, position) : std::nullopt;
    }

    /// Whether a move that leaves the opponent this chance throws away the mover's result.
    static bool is_error(std::optional<float> before, std::optional<float> after) {
        constexpr float least_error = 0.25F;
        return before && after && 1 - *after < *before - least_error;
    }

    /// A target is mostly the tables' value. The rest is what happens between players who can err, so that
    /// the network still prefers the drawn position that is harder to defend.
    static float blend(float exact, float practical) { return 0.75F * exact + 0.25F * practical; }

    template <typename Game>
    void blend(Samples<Game>& samples) const {
        for (Sample<Game>& sample : samples) {
            if (const std::optional<float> exact = chance<Game>(sample.position)) {
                sample.chance = blend(*exact, sample.chance);
            }
        }
    }

    /// Fails if a table could not be read, since some targets then lack its values.
    Result<void> status() const;
    /// Null with no folder.
    const tables::Tablebase* tablebase() const { return tablebase_.get(); }
    /// Which tables there are. Equal for equal sets.
    std::uint64_t digest() const { return digest_; }

private:
    std::unique_ptr<tables::BlockCache> cache_;
    std::unique_ptr<tables::Tablebase> tablebase_;
    std::uint64_t digest_ = 0;
};

}  // namespace parlour::train
