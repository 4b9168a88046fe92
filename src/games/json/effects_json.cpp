#include "games/json/game_json.hpp"
#include "games/json/json_parts.hpp"

namespace parlour::game_json {
namespace {

Json deed(std::string_view type, Seat seat, const Json& fields = Json::object()) {
    Json object{{"type", type}, {"seat", number_of(seat)}};
    object.update(fields);
    return object;
}

Json effect_json(const effects::ManPlaced& placed) {
    return deed("man_placed", placed.seat, {{"point", placed.point}});
}

Json effect_json(const effects::ManMoved& moved) {
    return deed("man_moved", moved.seat, {{"from", moved.from}, {"to", moved.to}, {"flew", moved.flew}});
}

Json effect_json(const effects::MillClosed& mill) {
    return deed("mill_closed", mill.seat, {{"points", mill.points}});
}

Json effect_json(const effects::ManTaken& taken) {
    return deed("man_taken", taken.seat, {{"point", taken.point}});
}

Json effect_json(const effects::SeedsSown& sown) {
    return deed("seeds_sown", sown.seat, {{"from", sown.from}, {"houses", sown.houses}, {"laps", sown.laps}});
}

Json effect_json(const effects::SeedsCaptured& captured) {
    return deed("seeds_captured", captured.seat, {{"houses", captured.houses}, {"seeds", captured.seeds}});
}

Json effect_json(const effects::CaptureForfeited& forfeited) {
    return deed("capture_forfeited", forfeited.seat, {{"houses", forfeited.houses}});
}

Json effect_json(const effects::RowSwept& swept) {
    return deed("row_swept", swept.seat, {{"seeds", swept.seeds}});
}

Json effect_json(const effects::TilePlayed& played) {
    return deed("tile_played", played.seat,
                {{"tile", played.tile},
                 {"arm", std::string(1, played.arm)},
                 {"lead", played.is_lead},
                 {"forced", played.is_forced},
                 {"ends", ends_json(played.ends)},
                 {"count", or_null(played.count)},
                 {"points", played.points},
                 {"unscored", played.unscored},
                 {"goes_out", played.goes_out}});
}

Json effect_json(const effects::TilesDrawn& drawn) {
    return deed("tiles_drawn", drawn.seat, {{"count", drawn.count}, {"tiles", drawn.tiles}});
}

Json effect_json(const effects::Passed& passed) {
    return deed("passed", passed.seat);
}

Json effect_json(const effects::HandEnded& ended) {
    Json object{{"type", "hand_ended"}};
    object.update(ending_json(ended));
    return object;
}

Json effect_json(const effects::HandDealt& dealt) {
    return {{"type", "hand_dealt"},
            {"number", dealt.number},
            {"leader", number_of(dealt.leader)},
            {"forced", dealt.is_forced}};
}

}  // namespace

Json ends_json(const std::vector<effects::OpenEnd>& ends) {
    Json list = Json::array();
    for (const auto [arm, face] : ends) {
        list.push_back({{"arm", std::string(1, arm)}, {"face", face}});
    }
    return list;
}

Json ending_json(const effects::HandEnded& ended) {
    Json seats = Json::array();
    for (const effects::HandEnded::Leftover& left : ended.seats) {
        seats.push_back({{"tiles", left.tiles},
                         {"pips", left.pips},
                         {"points", left.points},
                         {"unscored", left.unscored},
                         {"score", left.score}});
    }
    return {{"reason", ended.reason}, {"winner", or_null(ended.winner)}, {"pips", ended.pips},
            {"bonus", ended.bonus},   {"reset", ended.is_reset},         {"seats", seats}};
}

Json effects_array(const Effects& done) {
    Json list = Json::array();
    for (const Effect& effect : done) {
        list.push_back(std::visit([](const auto& each) { return effect_json(each); }, effect));
    }
    return list;
}

}  // namespace parlour::game_json

std::string parlour::effects_json(std::string_view move, const Effects& done) {
    return game_json::Json{{"move", move}, {"effects", game_json::effects_array(done)}}.dump();
}
