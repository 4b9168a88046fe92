#include "tools/match/report/pgn.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/files.hpp"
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

Result<void> move_aside(const std::string& path) {
    std::error_code problem;
    const std::string file = std::filesystem::canonical(path, problem);
    if (path.starts_with("/dev/") || !has_contents(file)) {
        return {};
    }
    std::string kept = file + ".old";
    for (int number = 2; std::filesystem::exists(kept, problem); ++number) {
        kept = fmt::format("{}.old.{}", file, number);
    }
    std::filesystem::rename(file, kept, problem);
    if (problem) {
        return fail(errors::bad_file, "cannot move {} aside: {}", printable(path), problem.message());
    }
    fmt::print(stderr, "The earlier {} is kept as {}\n", printable(path), printable(kept));
    return {};
}

/// Or with as much of it as the file holds.
bool begins_with(const std::string& path, std::string_view text) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return true;
    }
    std::string head(text.size(), ' ');
    head.resize(static_cast<std::size_t>(
        std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount()));
    return text.starts_with(head);
}

}  // namespace

Result<PgnFile> PgnFile::create(const std::string& path, const GameType& type, const Tournament& tournament,
                                bool is_resumed) {
    PgnFile pgn(path, type, tournament);
    if (const auto begun = path.empty() || is_resumed ? Result<void>() : pgn.begin(false); !begun) {
        return begun.error();
    }
    return pgn;
}

Result<void> PgnFile::begin(bool is_ours) {
    if (auto moved = is_ours ? Result<void>() : move_aside(path_); !moved) {
        return moved;
    }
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
    const std::string text = records::write_record(*type_, **referee, details, records::Style::pgn);
    const Result<void> begun = file_ ? Result<void>() : begin(begins_with(path_, text));
    return begun ? file_->append(text) : begun;
}

}  // namespace parlour::match
