#include <algorithm>

#include "tools/match/cli/common.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/report/pgn.hpp"

namespace parlour::match {
namespace {

/// Journals of one match, read to their ends.
struct Merged {
    std::optional<JournalHeader> header;
    /// The whole match, of which each journal may be a shard.
    Extent extent;
    std::vector<PlayedGame> games;
};

Result<void> merge(const std::string& path, Merged& merged) {
    auto reader = JournalReader::open(path);
    if (!reader) {
        return reader.error();
    }
    if (!merged.header) {
        merged.header = reader->header();
    } else if (const auto same =
                   reader->header() ? reader->header()->check_against(*merged.header) : Result<void>();
               !same) {
        return same.error().within(fmt::format("cannot merge {}", printable(path)));
    }
    Extent last;
    for (auto entry = reader->next(); !entry || *entry; entry = reader->next()) {
        if (!entry) {
            return entry.error();
        }
        if (auto* const game = std::get_if<PlayedGame>(&**entry)) {
            merged.extent.rounds = std::max(merged.extent.rounds, game->id.round);
            merged.games.push_back(std::move(*game));
        } else {
            last = std::get<Extent>(**entry);
        }
    }
    merged.extent = {.rounds = std::max(merged.extent.rounds, last.rounds),
                     .sprt = last.sprt ? last.sprt : merged.extent.sprt,
                     .error = last.error ? last.error : merged.extent.error};
    if (reader->was_torn()) {
        fmt::print(stderr, "Warning: the last line of {} is torn, and was passed over.\n", printable(path));
    }
    return {};
}

Result<void> publish_merged(Merged merged, const Outputs& outputs) {
    const Tournament& tournament = merged.header->tournament;
    const auto type = find_game(tournament.game);
    auto pgn = type ? PgnFile::create(outputs.pgn, **type, tournament, false) : type.error();
    if (!pgn) {
        return pgn.error();
    }
    Ledger ledger(tournament, merged.extent, [&pgn](const PlayedGame& game) { return pgn->append(game); });
    for (PlayedGame& game : merged.games) {
        if (auto added = ledger.add(std::move(game)); !added) {
            return added;
        }
    }
    const Result<void> closed = ledger.close();
    return closed ? outputs.publish(ledger) : closed;
}

}  // namespace

Result<void> run_report(const Words& words) {
    auto arguments =
        Arguments::parse(words, output_flags() + Flags{{"sprt", Flag::Takes::words}, {"elo"}}, true);
    if (!arguments) {
        return arguments.error();
    }
    Outputs outputs = read_outputs(*arguments, arguments->files());
    outputs.wanted_ratings = read_wanted_ratings(*arguments);
    const auto sprt = read_sprt(*arguments);
    if (arguments->files().empty()) {
        arguments->objections().raise("report needs a journal, or several");
    }
    if (const auto& status = arguments->objections().status(); !status) {
        return status;
    }
    Merged merged;
    for (const std::string& path : arguments->files()) {
        if (auto read = merge(path, merged); !read) {
            return read;
        }
    }
    if (!merged.header) {
        return fail(errors::bad_file, "{} is empty", printable(arguments->files().front()));
    }
    if (sprt && merged.header->tournament.engines.size() != 2) {
        return fail(errors::bad_argument, "-sprt compares two engines, not {}",
                    merged.header->tournament.engines.size());
    }
    if (!outputs.wanted_ratings.empty() && !merged.header->tournament.is_calibration()) {
        return fail(errors::bad_argument, "-elo needs the journal of a calibration");
    }
    merged.extent.sprt = sprt ? sprt : merged.extent.sprt;
    return publish_merged(std::move(merged), outputs);
}

}  // namespace parlour::match
