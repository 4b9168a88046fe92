#include "tools/match/journal/journal.hpp"

#include <cstdio>

#include "base/text.hpp"

namespace parlour::match {
namespace {

/// A resumed run rebuilds the PGN from the journal, so damage must be found before that begins.
Result<void> read_through(const std::string& path) {
    auto reader = JournalReader::open(path);
    if (!reader) {
        return reader.error();
    }
    for (;;) {
        if (const auto entry = reader->next(); !entry || !*entry) {
            return entry ? Result<void>() : entry.error();
        }
    }
}

}  // namespace

void warn_of_unrecorded_tables(const std::string& path) {
    fmt::print(stderr,
               "Warning: {} does not record its endgame tables. Unless its command named others, it used "
               "those in the default folder; a match now uses only those that option.TablePath= names.\n",
               printable(path));
}

Result<Journal> Journal::open(const std::string& path, const JournalHeader& header) {
    auto file = GrowingFile::open(path, "the journal");
    if (!file) {
        return file.error();
    }
    if (const auto locked = file->lock(); !locked) {
        return locked.error();
    }
    Journal journal(*std::move(file), header);
    if (journal.file_.size() == 0) {
        return journal;
    }
    auto reader = JournalReader::open(path);
    if (!reader) {
        return reader.error();
    }
    if (const auto& found = reader->header()) {
        if (const auto same = found->check_against(header); !same) {
            return fail(same.error().code, "cannot resume {}: {}. Name a new file for this one",
                        printable(path), same.error().message);
        }
        if (records_tables(header.conditions) && !records_tables(found->conditions)) {
            warn_of_unrecorded_tables(path);
        }
    }
    if (const auto sound = read_through(path); !sound) {
        return sound.error();
    }
    journal.reader_ = *std::move(reader);
    return journal;
}

Result<void> Journal::resume(const Extent& extent, const std::function<Result<void>(PlayedGame)>& take) {
    std::optional<Extent> last_extent;
    while (reader_) {
        auto entry = reader_->next();
        if (!entry) {
            return entry.error();
        }
        if (!*entry) {
            break;
        }
        if (const auto* const noted = std::get_if<Extent>(&**entry)) {
            last_extent = *noted;
        } else if (auto taken = take(std::get<PlayedGame>(std::move(**entry))); !taken) {
            return taken;
        }
    }
    if (auto cut = file_.cut_to(reader_ ? reader_->sound_size() : 0); !cut) {
        return cut;
    }
    std::string lines = is_resumed() ? "" : header_line_;
    lines += is_resumed() && reader_->lacks_newline() ? "\n" : "";
    lines += last_extent == extent ? "" : to_journal_line(extent);
    return file_.append(lines);
}

Result<void> Journal::keep_room() {
    constexpr std::int64_t several_games = 8 << 10;
    return file_.reserve(several_games);
}

}  // namespace parlour::match
