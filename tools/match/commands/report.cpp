#include <algorithm>

#include "tools/match/cli/outputs.hpp"
#include "tools/match/cli/schedule.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/report/game_files.hpp"

namespace parlour::match {
namespace {

/// Journals of one match, read to their ends.
struct Merged {
    std::optional<JournalHeader> header;
    /// The whole match, of which each journal may be a shard.
    Extent extent;
    std::vector<PlayedGame> games;
    /// The journals that record no endgame tables.
    std::vector<std::string> without_tables;
};

Result<void> merge_header(const JournalHeader& header, Merged& merged) {
    Result<void> same = merged.header ? header.check_against(*merged.header) : Result<void>();
    // Later journals are compared with one that records its tables, if any does.
    if (!merged.header || (same && records_tables(header.conditions))) {
        merged.header = header;
    }
    return same;
}

bool is_annotated(const PlayedGame& game) {
    return game.commentary.has_value();
}

Result<void> merge(const std::string& path, Merged& merged) {
    auto reader = JournalReader::open(path);
    if (!reader) {
        return reader.error();
    }
    if (const auto& header = reader->header()) {
        if (const auto same = merge_header(*header, merged); !same) {
            return same.error().within(fmt::format("cannot merge {}", printable(path)));
        }
        if (!records_tables(header->conditions)) {
            merged.without_tables.push_back(path);
        }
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
    auto files = type ? GameFiles::create(outputs, **type, tournament, false) : type.error();
    if (!files) {
        return files.error();
    }
    if ((outputs.pgn.comments || !outputs.jsonl.empty()) &&
        !std::ranges::all_of(merged.games, is_annotated)) {
        fmt::print(stderr,
                   "Warning: some games have no comments, since an earlier release did not keep them.\n");
    }
    Ledger ledger(tournament, merged.extent,
                  [&files](const PlayedGame& game) { return files->append(game); });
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
    auto flags = read_command_line(words, Operands::allowed);
    if (!flags) {
        return flags.error();
    }
    Outputs outputs = read_outputs(*flags, {.inputs = flags->operands()});
    outputs.wanted_ratings = read_wanted_ratings(*flags);
    const auto sprt = read_sprt(*flags);
    if (flags->operands().empty()) {
        flags->objections().raise("report needs a journal, or several");
    }
    if (auto finished = flags->finish("report"); !finished) {
        return finished;
    }
    if (auto writable = outputs.check_reports(); !writable) {
        return writable;
    }
    Merged merged;
    for (const std::string& path : flags->operands()) {
        if (auto read = merge(path, merged); !read) {
            return read;
        }
    }
    if (!merged.header) {
        return fail(errors::bad_file, "{} is empty", printable(flags->operands().front()));
    }
    if (sprt && merged.header->tournament.engines.size() != 2) {
        return fail(errors::bad_argument, "-sprt compares two engines, not {}",
                    merged.header->tournament.engines.size());
    }
    if (!outputs.wanted_ratings.empty() && !merged.header->tournament.is_calibration()) {
        return fail(errors::bad_argument, "-elo needs the journal of a calibration");
    }
    if (records_tables(merged.header->conditions)) {
        std::ranges::for_each(merged.without_tables, warn_of_unrecorded_tables);
    }
    merged.extent.sprt = sprt ? sprt : merged.extent.sprt;
    return publish_merged(std::move(merged), outputs);
}

}  // namespace parlour::match
