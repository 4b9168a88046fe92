#include "tools/match/report/pgn.hpp"

#include "records/writer.hpp"
#include "tools/match/engines/faults.hpp"
#include "tools/match/plan/openings.hpp"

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

}  // namespace

Result<PgnFile> PgnFile::create(const std::string& path, const GameType& type, const Tournament& tournament,
                                bool is_resumed) {
    PgnFile pgn(path, type, tournament);
    if (const auto begun = path.empty() || is_resumed ? Result<void>() : pgn.begin(); !begun) {
        return begun.error();
    }
    // A new run keeps the earlier file whatever it holds, and says so now.
    pgn.earlier_.reset();
    return pgn;
}

Result<void> PgnFile::begin() {
    auto earlier = EarlierFile::move_aside(path_);
    if (!earlier) {
        return earlier.error();
    }
    earlier_ = *std::move(earlier);
    auto file = GrowingFile::open(path_, "the PGN");
    if (!file) {
        return file.error();
    }
    file_ = *std::move(file);
    return file_->cut_to(0);
}

Result<void> PgnFile::append(const PlayedGame& game) {
    if (path_.empty()) {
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
        details.stated = Outcome::of_places(game.places, tournament_->rules.sides(), game.reason);
    }
    const std::string text = records::write_record(*type_, **referee, details, records::RecordLayout::pgn);
    const Result<void> begun = file_ ? Result<void>() : begin();
    Result<void> written = begun ? file_->append(text) : begun;
    if (written && earlier_) {
        earlier_->strike_off(text);
    }
    return written;
}

}  // namespace parlour::match
