#include "tools/match/report/game_lines.hpp"

#include "tools/match/journal/comment.hpp"
#include "tools/match/journal/json.hpp"

namespace parlour::match {
namespace {

Json moves_json(const GameType& type, const Referee& referee, const std::optional<Commentary>& commentary) {
    const std::unique_ptr<Referee> replayed = *type.start(referee.setup());
    Json moves = Json::array();
    for (const std::string& move : referee.moves()) {
        const std::size_t ply = moves.size();
        const std::string comment =
            commentary && ply < commentary->comments.size() ? commentary->comments[ply] : "";
        const NotedSearch search = NotedSearch::read(comment);
        Json object{{"move", move}, {"seat", number_of(replayed->turn())}};
        if (comment == opening_comment) {
            object["opening"] = true;
        }
        set_optional(object, "score", search.score);
        set_optional(object, "mate_plies", search.mate_plies);
        set_optional(object, "depth", search.depth);
        set_optional(object, "nodes", search.nodes);
        set_optional(object, "milliseconds", search.milliseconds);
        moves.push_back(std::move(object));
        static_cast<void>(replayed->play(move));
    }
    return moves;
}

}  // namespace

std::string game_line(const GameType& type, const Referee& referee, const PlayedGame& game,
                      const Tournament& tournament) {
    std::vector<std::string> players;
    players.reserve(game.seating.size());
    for (const std::size_t engine : game.seating) {
        players.push_back(tournament.engines[engine].name);
    }
    Json object{{"game", tournament.game},
                {"rules", rules_json(tournament)},
                {"round", game.id.round},
                {"number", game.id.number},
                {"players", players},
                {"result", Outcome::of_places(game.places, tournament.rules.sides(), game.reason).result()},
                {"reason", game.reason},
                {"places", game.places},
                {"scores", referee.scores()}};
    set_optional(object, "position", game.position);
    set_optional(object, "seed", type.has_deals ? std::optional(game.seed) : std::nullopt);
    object["moves"] = moves_json(type, referee, game.commentary);
    return dump(object);
}

}  // namespace parlour::match
