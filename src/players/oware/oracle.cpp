#include "players/oware/oracle.hpp"

namespace parlour::oware {

tables::Catalogue Oracle::catalogue(std::string_view variant) {
    return table_catalogue(variant_named(variant));
}

std::optional<std::string> Oracle::describe(const tables::Library& library, const Game& game) {
    const std::optional<int> gain = probe(library, game.now().houses(), game.now().seeds_in_play());
    return gain ? std::optional(std::to_string(*gain)) : std::nullopt;
}

std::vector<players::Rating> Oracle::rate(const tables::Library& library, const Game& game,
                                          std::span<const search::RootMove> moves) {
    std::vector<players::Rating> ratings;
    for (const search::RootMove move : moves) {
        const std::optional<int> gain = gain_of(library, game.now(), Move(move.code));
        if (!gain) {
            return {};
        }
        ratings.push_back({move, *gain});
    }
    return ratings;
}

}  // namespace parlour::oware
