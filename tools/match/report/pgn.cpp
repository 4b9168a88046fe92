#include "tools/match/report/pgn.hpp"

#include <algorithm>
#include <array>

#include "records/writer.hpp"
#include "tools/match/engines/faults.hpp"

namespace parlour::match {
namespace {

/// In the words of the PGN standard.
std::string termination_of(const PlayedGame& game) {
    if (!game.forfeit) {
        return game.reason == adjudicated ? "adjudication" : "normal";
    }
    if (game.reason == errors::out_of_time.name) {
        return "time forfeit";
    }
    return game.reason == errors::illegal_move.name ? "rules infraction" : "abandoned";
}

void tag_time_controls(const std::vector<std::string>& controls, records::Tags& tags) {
    if (std::ranges::count(controls, controls.front()) == std::ssize(controls)) {
        tags.set("TimeControl", controls.front());
        return;
    }
    constexpr std::array colours{"White", "Black"};
    for (std::size_t seat = 0; seat < controls.size(); ++seat) {
        const std::string name =
            controls.size() == colours.size() ? colours[seat] : fmt::format("Seat{}", seat + 1);
        tags.set(name + "TimeControl", controls[seat]);
    }
}

void annotate(const Commentary& commentary, const CommentFields& fields, records::Details& details) {
    std::string date = commentary.start_time.substr(0, commentary.start_time.find('T'));
    std::ranges::replace(date, '-', '.');
    details.tags.set("Date", date);
    details.tags.set("GameStartTime", commentary.start_time);
    tag_time_controls(commentary.time_controls, details.tags);
    for (std::size_t index = 0; index < commentary.comments.size(); ++index) {
        if (const std::string& comment = commentary.comments[index]; !comment.empty()) {
            details.annotations[index + 1].comment = keep_fields(comment, fields);
        }
    }
}

}  // namespace

std::string pgn_entry(const GameType& type, const Referee& referee, const PlayedGame& game,
                      const Tournament& tournament, const PgnOptions& options) {
    records::Details details{.tags = {{"Event", options.event},
                                      {"Site", options.site},
                                      {"Round", std::to_string(game.id.round)},
                                      {"Termination", termination_of(game)}}};
    for (const std::size_t engine : game.seating) {
        details.players.push_back(tournament.engines[engine].name);
    }
    if (!referee.outcome()) {
        details.stated = Outcome::of_places(game.places, tournament.rules.sides(), game.reason);
    }
    if (options.comments && game.commentary) {
        annotate(*game.commentary, *options.comments, details);
    }
    return records::write_record(type, referee, details, records::RecordLayout::pgn);
}

}  // namespace parlour::match
