#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "base/result.hpp"
#include "games/registry.hpp"
#include "system/workers.hpp"

namespace parlour::train {

/// For what is made from the games of the engine's own players.
struct StudyOptions {
    /// Or for puzzles, how many are wanted.
    int games = 0;
    const GameType* game = nullptr;
    Rules rules;
    std::uint64_t seed = 1;
    /// A folder of endgame tables. Empty for none.
    std::filesystem::path tables;
};

/// How a game makes one product. The functions are null if it has no such thing.
template <typename Settings>
struct Maker {
    /// At first, those that made the file that is built in.
    Settings options{};
    /// Returns the bytes of the file.
    Result<std::string> (*make)(const Settings& options, const Workers& workers) = nullptr;
    /// Whether a file is one that `make` could have written.
    bool (*recognises)(const std::filesystem::path& file) = nullptr;
};

}  // namespace parlour::train
