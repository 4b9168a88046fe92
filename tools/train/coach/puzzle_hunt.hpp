#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tools/train/coach/practice.hpp"
#include "tools/train/shared/maker.hpp"

namespace parlour::train {

/// What makes a position a puzzle.
struct Find {
    static constexpr int hardest = 5;

    /// From 1.
    int grade;
    std::string goal;
    /// The answer, and what may follow it.
    std::vector<std::string> line;
};

/// Where to look for a game's puzzles, and how to know one.
struct Hunt {
    /// The games go round these variants.
    std::vector<std::string_view> variants;
    /// Whether a game has got beyond where it could yield one.
    std::function<bool(const Referee& game)> is_spent;
    /// Called from several threads.
    std::function<std::optional<Find>(const Referee& game)> judge;
};

/// The text of a file of puzzles, from the easiest. They come from games between rated opponents.
std::string hunt_puzzles(const Hunt& hunt, const StudyOptions& options, const Workers& workers);

bool is_puzzle_file(const std::filesystem::path& file, std::string_view game);

inline constexpr int usual_puzzles = 600;

}  // namespace parlour::train
