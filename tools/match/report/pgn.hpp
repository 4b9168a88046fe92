#pragma once

#include <optional>
#include <string>

#include "games/registry.hpp"
#include "tools/match/journal/growing_file.hpp"
#include "tools/match/play/played_game.hpp"

namespace parlour::match {

/// The PGN, which is written afresh by each run, game by game as the ledger counts them.
class PgnFile {
public:
    /// With no path it writes nothing. Unless `is_rebuilt`, games already in the file are not ours to
    /// overwrite, and it is moved aside.
    static Result<PgnFile> create(const std::string& path, const GameType& type, const Tournament& tournament,
                                  bool is_rebuilt);

    Result<void> append(const PlayedGame& game);

private:
    PgnFile(const GameType& type, const Tournament& tournament) : type_(&type), tournament_(&tournament) {}

    const GameType* type_;
    const Tournament* tournament_;
    std::optional<GrowingFile> file_;
};

}  // namespace parlour::match
