#pragma once

#include "games/registry.hpp"
#include "tools/match/report/outputs.hpp"

namespace parlour::match {

/// The PGN, the EPD and the JSON Lines, which get each game as the ledger counts it. The arguments must
/// outlive it.
class GameFiles {
public:
    static Result<GameFiles> create(const Outputs& outputs, const GameType& type,
                                    const Tournament& tournament, bool is_resumed);

    Result<void> append(const PlayedGame& game);

private:
    GameFiles(const PgnOptions& options, const GameType& type, const Tournament& tournament, GameFile pgn,
              GameFile epd, GameFile jsonl)
        : options_(&options),
          type_(&type),
          tournament_(&tournament),
          pgn_(std::move(pgn)),
          epd_(std::move(epd)),
          jsonl_(std::move(jsonl)) {}

    const PgnOptions* options_;
    const GameType* type_;
    const Tournament* tournament_;
    GameFile pgn_;
    GameFile epd_;
    GameFile jsonl_;
};

}  // namespace parlour::match
