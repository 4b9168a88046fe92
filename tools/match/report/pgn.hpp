#pragma once

#include <memory>
#include <optional>
#include <string>

#include "games/registry.hpp"
#include "tools/match/journal/growing_file.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/report/earlier_file.hpp"

namespace parlour::match {

/// The PGN, which is written afresh by each run, game by game as the ledger counts them.
class PgnFile {
public:
    /// With no path it writes nothing. A file that is there already is moved aside, and kept unless the run
    /// is resumed and writes all of it again.
    static Result<PgnFile> create(const std::string& path, const GameType& type, const Tournament& tournament,
                                  bool is_resumed);

    Result<void> append(const PlayedGame& game);

private:
    PgnFile(std::string path, const GameType& type, const Tournament& tournament)
        : path_(std::move(path)), type_(&type), tournament_(&tournament) {}

    Result<void> begin();

    std::string path_;
    const GameType* type_;
    const Tournament* tournament_;
    std::optional<GrowingFile> file_;
    std::unique_ptr<EarlierFile> earlier_;
};

}  // namespace parlour::match
