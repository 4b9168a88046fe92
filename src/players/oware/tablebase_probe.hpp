#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/oware/game.hpp"
#include "games/rule_set.hpp"
#include "players/tablebase_ranks.hpp"
#include "tables/oware/layer.hpp"

namespace parlour::oware {

/// How the engine uses the tables. They know nothing of the cycle rule, so they only stand in for the
/// evaluation and order the root's moves.
class TablebaseProbe {
public:
    TablebaseProbe(const tables::Tablebase* tablebase, bool is_root_rated)
        : tablebase_(tablebase), is_root_rated_(is_root_rated) {}

    static std::optional<tables::SetName> set_for(const RuleSet& rules);
    static tables::Catalogue catalogue(const RuleSet& rules);
    /// The answer to `query table`.
    static std::optional<std::string> describe(const tables::Tablebase& tablebase, const Game& game);
    /// All the moves, or none.
    static std::vector<players::TablebaseRank> rate(const tables::Tablebase& tablebase, const Game& game,
                                                    std::span<const search::RootMove> moves);

    template <typename Cpu>
    std::optional<int> estimate(const BasicPosition<Cpu>& position) const {
        if (tablebase_ == nullptr) {
            return std::nullopt;
        }
        const int seeds = position.seeds_in_play();
        const bool unpacks = is_root_rated_ || seeds <= seeds_that_stay_cached;
        const std::optional<int> gain = probe(*tablebase_, position.houses(), seeds,
                                              unpacks ? tables::Effort::unpack : tables::Effort::cached_only);
        if (!gain) {
            return std::nullopt;
        }
        const int lead = position.mover_store() - position.opponent_store();
        const int margin = lead + *gain;
        // A seed in the store counts for a little more than one that is promised, so that the leader gets on.
        return margin == 0 ? 0 : (margin > 0 ? sure_win : -sure_win) + 50 * margin + 3 * lead;
    }

private:
    static constexpr int seeds_that_stay_cached = 18;
    /// The network's score for a game that is all but won.
    static constexpr int sure_win = 500;

    const tables::Tablebase* tablebase_;
    bool is_root_rated_;
};

}  // namespace parlour::oware
