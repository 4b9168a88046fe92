#include "tools/match/report/game_files.hpp"

#include "base/text.hpp"
#include "system/files.hpp"
#include "tools/match/plan/openings.hpp"
#include "tools/match/report/game_lines.hpp"

namespace parlour::match {
namespace {

std::string first_line_of(const std::filesystem::path& file) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::size_t enough = 4096;
    const std::string head = read_head(file, enough);
    const std::string_view text =
        trim(std::string_view(head).substr(head.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    return std::string(trim(text.substr(0, text.find('\n'))));
}

/// It begins with a tag, such as `[Event "?"]`.
bool is_pgn(const std::filesystem::path& file) {
    const std::string line = first_line_of(file);
    return line.starts_with('[') && line.ends_with("\"]") && line.find(' ') < line.find('"');
}

}  // namespace

Result<GameFiles> GameFiles::create(const Outputs& outputs, const GameType& type,
                                    const Tournament& tournament, bool is_resumed) {
    if (!outputs.epd.path.empty() && type.has_deals) {
        return fail(errors::bad_argument, "-epdout writes positions, and {} has none", type.name);
    }
    const auto is_epd = [&](const std::filesystem::path& file) {
        return static_cast<bool>(type.start({.rules = tournament.rules, .position = first_line_of(file)}));
    };
    auto pgn = GameFile::create(outputs.pgn.file, "the PGN", {"a PGN file", is_pgn}, is_resumed);
    auto epd = pgn ? GameFile::create(outputs.epd, "the EPD", {"a list of this game's positions", is_epd},
                                      is_resumed)
                   : pgn.error();
    // It is never appended to, so it need not be recognised.
    auto jsonl = epd ? GameFile::create({outputs.jsonl}, "the JSON Lines", {}, is_resumed) : epd.error();
    if (!jsonl) {
        return jsonl.error();
    }
    return GameFiles(outputs.pgn, type, tournament, *std::move(pgn), *std::move(epd), *std::move(jsonl));
}

Result<void> GameFiles::append(const PlayedGame& game) {
    if (!pgn_.is_wanted() && !epd_.is_wanted() && !jsonl_.is_wanted()) {
        return {};
    }
    const auto referee =
        begin_game(*type_, {{tournament_->rules, game.position, game.seed}, type_->split_moves(game.moves)});
    if (!referee) {
        return referee.error().within(fmt::format("game {} of round {}", game.id.number, game.id.round));
    }
    Result<void> written;
    if (pgn_.is_wanted()) {
        written = pgn_.append(pgn_entry(*type_, **referee, game, *tournament_, *options_));
    }
    if (written && jsonl_.is_wanted()) {
        written = jsonl_.append(game_line(*type_, **referee, game, *tournament_));
    }
    return written && epd_.is_wanted() ? epd_.append((*referee)->position().value_or("") + '\n') : written;
}

}  // namespace parlour::match
