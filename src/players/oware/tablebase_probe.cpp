#include "players/oware/tablebase_probe.hpp"

namespace parlour::oware {

std::optional<std::string_view> TablebaseProbe::variant_for(const RuleSet& rules) {
    return rules.house_rules().empty() ? std::optional(rules.variant().name) : std::nullopt;
}

tables::Catalogue TablebaseProbe::catalogue(std::string_view variant) {
    return table_catalogue(variant_named(variant));
}

std::optional<std::string> TablebaseProbe::describe(const tables::Tablebase& tablebase, const Game& game) {
    const std::optional<int> gain = probe(tablebase, game.now().houses(), game.now().seeds_in_play());
    return gain ? std::optional(std::to_string(*gain)) : std::nullopt;
}

std::vector<players::TablebaseRank> TablebaseProbe::rate(const tables::Tablebase& tablebase, const Game& game,
                                                         std::span<const search::RootMove> moves) {
    std::vector<players::TablebaseRank> ratings;
    for (const search::RootMove move : moves) {
        const std::optional<int> gain = gain_of(tablebase, game.now(), Move(move.code));
        if (!gain) {
            return {};
        }
        ratings.push_back({move, *gain});
    }
    return ratings;
}

}  // namespace parlour::oware
