#include "games/dominoes/effects.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/layout.hpp"
#include "games/dominoes/notation.hpp"
#include "games/json/game_json.hpp"
#include "games/json/json_parts.hpp"
#include "games/merrills/game.hpp"
#include "games/merrills/mills.hpp"
#include "games/oware/game.hpp"
#include "games/oware/houses.hpp"
#include "games/rule_set.hpp"

namespace parlour::game_json {
namespace {

/// What every game has.
Json common_json(const RuleSet& rules, std::optional<Seat> turn, const std::vector<std::string>& moves,
                 const std::optional<Outcome>& outcome, const std::vector<int>& scores) {
    Json settings = Json::object();
    for (const SettingType& setting : rules.game().declaration.settings) {
        settings[std::string(setting.key)] =
            setting.values.empty() ? Json(rules.number(setting.key)) : Json(rules.word(setting.key));
    }
    return {{"game", rules.game().name},
            {"variant", rules.variant().name},
            {"rules", settings},
            {"players", rules.seats()},
            {"teams", rules.teams()},
            {"turn", or_null(turn)},
            {"moves", moves},
            {"result", outcome ? Json(outcome->result()) : Json()},
            {"reason", outcome ? Json(outcome->reason) : Json()},
            {"places", outcome ? Json(outcome->places) : Json()},
            {"scores", scores}};
}

Json mill_board_json(const merrills::Game& game) {
    const merrills::Board& board = game.board();
    const std::array sides{game.now().force(Seat::p1), game.now().force(Seat::p2)};
    Json points = Json::array();
    Json links = Json::array();
    for (const merrills::Point point : board.reading_order()) {
        const auto holds = [point](merrills::Force side) { return (side.men & only(point)) != 0; };
        const Json man = holds(sides[0]) ? Json(1) : holds(sides[1]) ? Json(2) : Json();
        points.push_back({{"name", board.name_of(point)},
                          {"x", board.coordinates_of(point).file},
                          {"y", board.coordinates_of(point).row},
                          {"man", man}});
        for (const merrills::Point other :
             EachBit<merrills::Point>(board.neighbours(only(point)) & board.points())) {
            if (point < other) {
                links.push_back(Json::array({board.name_of(point), board.name_of(other)}));
            }
        }
    }
    Json mills = Json::array();
    for (const Seat side : {Seat::p1, Seat::p2}) {
        for (const std::vector<std::string>& mill : named_mills(board, sides[index_of(side)].men)) {
            mills.push_back({{"seat", number_of(side)}, {"points", mill}});
        }
    }
    return {{"position", *game.position()},
            {"size", board.size()},
            {"points", points},
            {"links", links},
            {"mills", mills},
            {"in_hand", {sides[0].in_hand, sides[1].in_hand}}};
}

/// The position's text is from before any sweep, and the houses are from after it.
Json oware_board_json(const oware::Game& game) {
    const bool is_swept =
        game.scores() != std::vector{game.now().row(Seat::p1).store, game.now().row(Seat::p2).store};
    Json houses = Json::array();
    for (int house = 0; house < oware::house_count; ++house) {
        const Seat side = seat_at(house / oware::houses_per_row);
        houses.push_back(
            {{"name", oware::house_name(house)},
             {"seat", number_of(side)},
             {"seeds", is_swept ? 0 : game.now().row(side).houses[house % oware::houses_per_row]}});
    }
    return {{"position", *game.position()}, {"houses", houses}};
}

Json table_json(const dominoes::View& view) {
    const auto row = [](const std::vector<dominoes::LaidTile>& tiles) {
        Json list = Json::array();
        for (const auto& [tile, first, second] : tiles) {
            list.push_back({{"tile", to_text(tile)}, {"faces", {first, second}}});
        }
        return list;
    };
    std::vector<effects::OpenEnd> ends;
    for (const dominoes::Arm arm : dominoes::all_arms) {
        if (view.table().is_open(arm)) {
            ends.push_back({letter_of(arm), view.table().face(arm)});
        }
    }
    const auto layout = dominoes::Layout::of(view);
    return {{"ends", ends_json(ends)},
            {"count", view.settings().has_count() ? Json(view.table().count()) : Json()},
            {"layout",
             {{"line", row(layout.line)},
              {"up", row(layout.up)},
              {"down", row(layout.down)},
              {"spinner", or_null(layout.spinner)},
              {"lead", layout.lead}}}};
}

Json hand_json(const dominoes::View& view, bool is_onlooker) {
    std::vector<int> sizes;
    for (const Seat seat : view.settings().each_seat()) {
        sizes.push_back(view.hand_size(seat));
    }
    Json object = Json::object();
    if (!is_onlooker) {
        object = {{"seat", number_of(view.seat())},
                  {"hand", dominoes::to_texts(dominoes::listed(view.hand()))}};
    }
    object.update({{"hand_sizes", sizes}, {"boneyard", view.boneyard_size()}});
    if (!is_onlooker) {
        object["history"] = Json::array();
        for (const dominoes::Event& event : view.events()) {
            object["history"].push_back({{"seat", number_of(event.seat)}, {"event", to_text(event)}});
        }
    }
    object.update(table_json(view));
    object["last_hand"] = nullptr;
    return object;
}

/// The latest that is over, which is the one on the table once the game is.
Json last_hand_json(const dominoes::Game& game, Seat viewer) {
    const std::size_t number = game.hands().size() - (game.hands().back().summary() ? 0 : 1);
    if (number == 0) {
        return nullptr;
    }
    const dominoes::View view = game.hands()[number - 1].view(viewer);
    const Effects ending = effects_of(view, view.events().size());
    Json object{{"number", number}};
    object.update(ending_json(*find_effect<effects::HandEnded>(ending)));
    object.update(table_json(view));
    return object;
}

std::string spelt(Json state, const MoveSpelling& spell) {
    for (Json& move : state["moves"]) {
        move = spell(move.get<std::string>());
    }
    return state.dump();
}

}  // namespace

Json state_object(const GameType& type, const Referee& game, std::optional<Seat> viewer) {
    Json state = common_json(*RuleSet::of(type, game.setup().rules),
                             game.outcome() ? std::nullopt : std::optional(game.turn()),
                             viewer == game.turn() ? game.legal_moves() : std::vector<std::string>(),
                             game.outcome(), game.scores());
    if (const auto* const mills = dynamic_cast<const merrills::Game*>(&game)) {
        state.update(mill_board_json(*mills));
    } else if (const auto* const seeds = dynamic_cast<const oware::Game*>(&game)) {
        state.update(oware_board_json(*seeds));
    } else if (const auto* const tiles = dynamic_cast<const dominoes::Game*>(&game)) {
        state.update(hand_json(tiles->seat_view(viewer.value_or(Seat::p1)), !viewer));
        state["last_hand"] = last_hand_json(*tiles, viewer.value_or(Seat::p1));
    }
    return state;
}

}  // namespace parlour::game_json

namespace parlour {

std::string state_json(const GameType& type, const Referee& game, Seat viewer, const MoveSpelling& spell) {
    return game_json::spelt(game_json::state_object(type, game, viewer), spell);
}

std::string state_json(const dominoes::View& view, const MoveSpelling& spell) {
    const dominoes::Settings& settings = view.settings();
    // After any other ending, what comes next depends on the tiles left in the other hands.
    const auto outcome = view.ending() == dominoes::Ending::target
                             ? std::optional(outcome_by(view.scores(), settings, "target"))
                             : std::nullopt;
    game_json::Json state =
        game_json::common_json(settings.rule_set(), view.ending() ? std::nullopt : std::optional(view.turn()),
                               dominoes::to_texts(view.plays()), outcome, settings.in_play(view.scores()));
    state.update(game_json::hand_json(view, false));
    return game_json::spelt(std::move(state), spell);
}

}  // namespace parlour
