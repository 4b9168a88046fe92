#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/registry.hpp"

namespace parlour::records {

/// `type.start(setup)` and then `play_all(moves)` give a game that is still in play.
struct Opening {
    Setup setup;
    std::vector<std::string> moves;

    friend bool operator==(const Opening&, const Opening&) = default;
};

/// The openings in a file of records, or of one position or move list a line; there is at least one.
/// They are checked under `rules`, whatever rules the file names, and cut to `plies` moves.
/// `most` limits both the openings and the lines.
Result<std::vector<Opening>> read_openings(std::string_view bytes, std::string_view name,
                                           const GameType& type, const Rules& rules,
                                           std::optional<std::size_t> plies = std::nullopt,
                                           std::size_t most = 5'000'000);
Result<std::vector<Opening>> load_openings(const std::filesystem::path& path, const GameType& type,
                                           const Rules& rules,
                                           std::optional<std::size_t> plies = std::nullopt);

}  // namespace parlour::records
