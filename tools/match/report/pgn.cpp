#include "tools/match/report/pgn.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "records/writer.hpp"
#include "tools/match/engines/faults.hpp"
#include "tools/match/plan/openings.hpp"
#include "tools/match/play/adjudicator.hpp"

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

Outcome outcome_of(const PlayedGame& game, const Rules& rules) {
    Outcome outcome{.places = game.places, .reason = game.reason};
    const auto sides = std::span(game.places).first(sides_of(rules));
    if (std::ranges::count(sides, 1) == 1) {
        outcome.winner = seat_at(std::ranges::find(sides, 1) - sides.begin());
    }
    return outcome;
}

Result<void> move_aside(const std::string& path) {
    std::error_code problem;
    if (!is_regular_file(std::filesystem::symlink_status(path, problem)) ||
        std::filesystem::is_empty(path, problem)) {
        return {};
    }
    std::filesystem::rename(path, path + ".old", problem);
    if (problem) {
        return fail(errors::bad_file, "cannot move {} aside: {}", printable(path), problem.message());
    }
    fmt::print(stderr, "The earlier {0} is kept as {0}.old\n", printable(path));
    return {};
}

}  // namespace

Result<PgnFile> PgnFile::create(const std::string& path, const GameType& type, const Tournament& tournament,
                                bool is_rebuilt) {
    PgnFile pgn(type, tournament);
    if (path.empty()) {
        return pgn;
    }
    if (const auto moved = is_rebuilt ? Result<void>() : move_aside(path); !moved) {
        return moved.error();
    }
    auto file = GrowingFile::open(path, "the PGN");
    if (const auto emptied = file ? file->cut_to(0) : file.error(); !emptied) {
        return emptied.error();
    }
    pgn.file_ = *std::move(file);
    return pgn;
}

Result<void> PgnFile::append(const PlayedGame& game) {
    if (!file_) {
        return {};
    }
    const auto referee =
        begin_game(*type_, {{tournament_->rules, game.position, game.seed}, type_->split_moves(game.moves)});
    if (!referee) {
        return referee.error().within(fmt::format("game {} of round {}", game.id.number, game.id.round));
    }
    // There is no date, so that the same games make the same file.
    records::Details details{.tags = {{"Event", "parlour-match"},
                                      {"Round", std::to_string(game.id.round)},
                                      {"Termination", termination_of(game)}}};
    for (const std::size_t engine : game.seating) {
        details.players.push_back(tournament_->engines[engine].name);
    }
    if (!(*referee)->outcome()) {
        details.stated = outcome_of(game, tournament_->rules);
    }
    return file_->append(records::write_record(*type_, **referee, details, records::Style::pgn));
}

}  // namespace parlour::match
