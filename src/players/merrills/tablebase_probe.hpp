#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/merrills/game.hpp"
#include "games/rule_set.hpp"
#include "players/tablebase_ranks.hpp"
#include "tables/tablebase.hpp"

namespace parlour::merrills {

/// How the engine uses the tables, which are exact.
class TablebaseProbe {
public:
    /// For a search. Where the root is rated, the search is left to find what would trouble a fallible
    /// opponent.
    TablebaseProbe(const tables::Tablebase* tablebase, bool is_root_rated)
        : tablebase_(is_root_rated ? nullptr : tablebase) {}

    static std::optional<tables::SetName> set_for(const RuleSet& rules);
    static tables::Catalogue catalogue(const RuleSet& rules);
    /// The answer to `query table`.
    static std::optional<std::string> describe(const tables::Tablebase& tablebase, const Game& game);
    /// Builds the indices, which would otherwise take some milliseconds of a search.
    static void prepare(const RuleSet& rules, const tables::Tablebase& tablebase);
    /// All the moves; or those that can be looked up, if they hold a draw; or none.
    static std::vector<players::TablebaseRank> rate(const tables::Tablebase& tablebase, const Game& game,
                                                    std::span<const search::RootMove> moves);

    /// Only a placement or a capture can enter a table, and then no earlier ply or position matters.
    template <typename AnyPosition>
    std::optional<Verdict> verdict(const AnyPosition& position, search::Depth depth) const {
        return tablebase_ != nullptr && position.quiet_plies() == 0 ? look_up(position, depth) : std::nullopt;
    }

private:
    std::optional<Verdict> look_up(const Position& position, search::Depth depth) const;
    std::optional<Verdict> look_up(const VariantPosition& position, search::Depth depth) const;

    const tables::Tablebase* tablebase_;
};

}  // namespace parlour::merrills
