#include <algorithm>

#include "clients/core/coach/review_summary.hpp"
#include "clients/core/engines/table_values.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/clock_notes.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/coach/study.hpp"
#include "clients/web/server/messages/game_views.hpp"

namespace parlour::web {
namespace {

Json first_moves(const std::vector<std::string>& line) {
    constexpr std::size_t longest = 8;
    return std::vector(line.begin(),
                       line.begin() + static_cast<std::ptrdiff_t>(std::min(line.size(), longest)));
}

/// As they sat if the game was played here, and otherwise by the record's own names.
Json recorded_players(const records::Record& record, const core::Seats& seats) {
    if (core::notes_seats(record)) {
        return players_json(*core::seat_players(record));
    }
    Json players = players_json(seats);
    for (std::size_t index = 0; index < std::min(players.size(), record.details.players.size()); ++index) {
        players[index]["name"] = record.details.players[index];
    }
    return players;
}

}  // namespace

Json Study::view() const {
    const Referee& game = board_.game();
    const bool is_at_end = !game_nodes_.empty() && board_.node() == game_nodes_.back();
    return {{"about", about_json(core::rules_of(*record_.type, game))},
            {"seats", recorded_players(record_, seats_)},
            {"board", board_json(*record_.type, board_.now(), seats_, game.turn(), true)},
            {"ending", is_at_end && record_.game->outcome()
                           ? core::traits_of(*record_.type).ending(*record_.game, seats_)
                           : std::vector<std::string>()},
            {"node", board_.node()},
            {"line", line_json()},
            {"game_nodes", game_nodes_},
            {"values", values_json()},
            {"depth", board_.depth()},
            {"tables",
             board_.table_value() && !is_retrying_ ? Json(core::table_text(*board_.table_value())) : Json()},
            {"progress", review_ ? Json(percent_reviewed_) : Json()},
            {"review", review_json()},
            {"verdict", verdict_json()},
            {"retrying", is_retrying_},
            {"trouble", trouble_},
            {"warnings", record_.warnings},
            {"games", games_},
            {"record", record_text(false)}};
}

/// From the start, through the present position, to the end of the line that was last followed.
Json Study::line_json() const {
    const core::MoveTree& tree = board_.tree();
    const std::vector<NodeId> nodes = tree.path_to(tree.end_of_line(board_.node()));
    const std::unique_ptr<Referee> whole = board_.game().clone();
    for (const NodeId node : std::span(nodes).subspan(whole->moves().size())) {
        static_cast<void>(whole->play(tree[node].move));
    }
    Json line = moves_json(*record_.type, *whole);
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const NodeId node = nodes[ply];
        Json others = Json::array();
        for (const NodeId sibling : tree[tree[node].parent].children) {
            if (sibling != node) {
                others.push_back({{"node", sibling}, {"move", tree[sibling].move}});
            }
        }
        const core::MoveReview* const review = review_at(node);
        line[ply].update({{"node", node},
                          {"others", others},
                          {"comment", core::without_time(tree[node].comment)},
                          {"grade", review != nullptr ? Json(name_of(review->grade)) : Json()}});
    }
    return line;
}

Json Study::values_json() const {
    Json values = Json::array();
    for (const core::AnalysisBoard::MoveValue& value : board_.values()) {
        values.push_back({{"move", value.move()},
                          {"chance", value.prospect.chance},
                          {"mate", or_null(value.prospect.mate())},
                          {"line", first_moves(value.prospect.line)},
                          {"book", value.is_in_book},
                          {"tables", or_null(value.table_result)}});
    }
    return is_retrying_ ? Json::array() : values;
}

Json Study::review_json() const {
    if (reviewed_.empty()) {
        return nullptr;
    }
    Json seats = Json::array();
    for (const Seat seat : seats_.all()) {
        const core::SeatReview review = review_of_seat(seat, record_, reviewed_);
        seats.push_back({{"accuracy", or_null(review.accuracy)},
                         {"doubtful", review.doubtful},
                         {"mistake", review.mistakes},
                         {"blunder", review.blunders},
                         {"luck", or_null(review.luck)},
                         {"chances", chances_of(seat, record_, reviewed_)}});
    }
    Json moves = Json::array();
    for (const core::MoveReview& move : reviewed_) {
        moves.push_back({{"seat", number_of(move.seat)}, {"grade", name_of(move.grade)}});
    }
    return {{"seats", seats}, {"moves", moves}, {"puzzles", new_puzzles_}};
}

Json Study::verdict_json() const {
    const core::MoveReview* const move = tried_ ? &*tried_ : review_at(board_.node());
    if (move == nullptr || is_retrying_ || trial_) {
        return nullptr;
    }
    return {
        {"move", move->move()},
        {"number", move->number},
        {"seat", number_of(move->seat)},
        {"grade", move->is_forced ? "forced" : name_of(move->grade)},
        {"before", move->best.chance},
        {"after", move->played.chance},
        {"text", tried_ ? explain_try(*move, seats_) : explain(*move, seats_)},
        {"best", tried_ || move->move() == move->best_move() ? Json::array() : first_moves(move->best.line)},
        {"luck", or_null(move->luck)}};
}

}  // namespace parlour::web
