#include "players/oware/tablebase_probe.hpp"

namespace parlour::oware {

std::optional<tables::SetName> TablebaseProbe::set_for(const RuleSet& rules) {
    if (!rules.house_rules().empty()) {
        return std::nullopt;
    }
    return tables::SetName{"oware", std::string(rules.variant().name)};
}

tables::Catalogue TablebaseProbe::catalogue(const RuleSet& rules) {
    return table_catalogue(variant_named(rules.variant().name));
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
