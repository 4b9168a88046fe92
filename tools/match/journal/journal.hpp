#pragma once

#include <functional>
#include <optional>
#include <string>

#include "tools/match/journal/growing_file.hpp"
#include "tools/match/journal/reader.hpp"

namespace parlour::match {

/// For a journal from before tables were recorded, when its games are joined to later ones.
void warn_of_unrecorded_tables(const std::string& path);

/// The journal that this run writes.
class Journal {
public:
    /// Takes the file for this run alone, and refuses one of another match. It changes nothing yet.
    static Result<Journal> open(const std::string& path, const JournalHeader& header);

    /// Whether an earlier run began it.
    bool is_resumed() const { return reader_ && reader_->header(); }
    /// Hands over the games already played, drops a torn last line, and makes ready to append.
    Result<void> resume(const Extent& extent, const std::function<Result<void>(PlayedGame)>& take);

    Result<void> append(const PlayedGame& game) { return file_.append(to_journal_line(game)); }
    /// Claims disk space ahead, so that a full disk is noticed while the games in play still fit.
    Result<void> keep_room();
    void sync() const { file_.sync(); }

private:
    Journal(GrowingFile file, const JournalHeader& header)
        : file_(std::move(file)), header_line_(to_journal_line(header)) {}

    GrowingFile file_;
    std::string header_line_;
    std::optional<JournalReader> reader_;
};

}  // namespace parlour::match
