#include "clients/web/server/messages/game_views.hpp"

#include "clients/core/seat_state.hpp"
#include "clients/core/words/game_traits.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/messages/errors.hpp"
#include "records/writer.hpp"

namespace parlour::web {

Json board_json(const GameType& type, const core::Moment& now, const core::Seats& seats,
                std::optional<Seat> viewer, bool may_move) {
    const Referee& game = *now.game;
    const core::SeatState seen = seat_state(type, now, seats, viewer);
    Json board{{"state", game_json::state_object(type, game, viewer)},
               {"ply", game.moves().size()},
               {"last", nullptr},
               {"choices", Json::array()},
               {"story", seen.story},
               {"ending", seen.ending}};
    board["state"].erase("moves");
    if (!now.recent.empty()) {
        const core::Ply& last = now.recent.back();
        board["last"] = {{"move", last.move()},
                         {"effects", game_json::effects_array(last.after->last_effects(viewer))}};
    }
    for (const auto& [move, description] :
         std::span(seen.choices).first(may_move ? seen.choices.size() : 0)) {
        board["choices"].push_back({{"move", move},
                                    {"text", description},
                                    {"effects", game_json::effects_array(*game.foresee(move))}});
    }
    return board;
}

Json moves_json(const GameType& type, const Referee& game) {
    const std::vector<Seat> movers = core::movers_of(type, game);
    const std::vector<std::string> numbers = core::move_numbers(type, game);
    Json moves = Json::array();
    for (std::size_t ply = 0; ply < movers.size(); ++ply) {
        moves.push_back(
            {{"move", game.moves()[ply]}, {"seat", number_of(movers[ply])}, {"number", numbers[ply]}});
    }
    return moves;
}

Json players_json(const core::Seats& seats) {
    Json players = Json::array();
    for (const Seat seat : seats.all()) {
        const core::Occupant& occupant = seats[seat];
        players.push_back({{"side", occupant.side},
                           {"name", occupant.name},
                           {"bot", occupant.is_bot ? Json(occupant.level.name()) : Json()}});
    }
    return players;
}

Json about_json(const RuleSet& rules) {
    const core::GameTraits& traits = core::traits_of(rules.game());
    return {{"game", rules.game().name},
            {"title", traits.title},
            {"subtitle", core::subtitle_of(rules)},
            {"explanation", traits.explain(rules)}};
}

Json page_catalogue() {
    Json games = game_json::catalogue_object()["games"];
    for (Json& game : games) {
        const GameType& type = **find_game(game["name"].get<std::string>());
        game["title"] = core::traits_of(type).title;
        game["blurb"] = core::traits_of(type).blurb;
        for (Json& variant : game["variants"]) {
            variant["label"] = type.declaration.variant(variant["name"].get<std::string>())->label;
        }
    }
    return games;
}

Json download_json(const GameType& type, const std::string& text) {
    return {{"name", fmt::format("{}{}", type.name, records::file_extension(type))}, {"text", text}};
}

Result<void> check_no_secrets(const records::Record& record) {
    if (core::traits_of(*record.type).hides_hands && !record.game->outcome()) {
        return fail(errors::not_allowed,
                    "the record would show every hand, so it waits until the game is over");
    }
    return {};
}

}  // namespace parlour::web
