#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "system/output.hpp"
#include "tools/match/journal/growing_file.hpp"
#include "tools/match/report/earlier_file.hpp"

namespace parlour::match {

struct GameFileOptions {
    /// Empty for no file.
    std::string path;
    /// Whether to add to a file of the same kind that is there. If not, any file is moved aside.
    bool appends = false;
};

/// A file with an entry for each game. A resumed run gives it the journal's games again: it is then either
/// rebuilt, or if it is appended to, given only the entries that it lacks.
class GameFile {
public:
    /// `role` names it in errors: `the PGN`.
    static Result<GameFile> create(const GameFileOptions& options, std::string_view role,
                                   const OutputKind& kind, bool is_resumed);

    bool is_wanted() const { return !path_.empty(); }
    Result<void> append(std::string_view entry);

private:
    GameFile(std::string path, std::string_view role) : path_(std::move(path)), role_(role) {}

    Result<void> open();
    Result<void> begin_afresh();
    Result<void> begin_at_end(const OutputKind& kind, bool is_resumed);

    std::string path_;
    std::string_view role_;
    std::optional<GrowingFile> file_;
    std::unique_ptr<EarlierFile> earlier_;
    /// When resuming an appended file: what it held, and where the last entry that was found in that ends.
    std::string held_;
    std::size_t matched_ = 0;
};

}  // namespace parlour::match
