#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "clients/core/coach/puzzles.hpp"
#include "clients/core/coach/review.hpp"
#include "clients/core/saves/saved_games.hpp"

namespace parlour::core {

/// One game's puzzles, and how the player has fared with them. Its file is only ever added to, a line at a
/// time, so two clients may share it, and a damaged line costs no other.
class PuzzleLog {
public:
    PuzzleLog(const GameType& type, const SavedGames& saved);

    /// Those that are built in, and then the player's own.
    const std::vector<Puzzle>& puzzles() const { return puzzles_; }
    int solved() const;
    /// It goes up after three right in a row, and down after two wrong.
    int grade() const;
    /// Lines of the file that could not be read, as sentences.
    const std::vector<std::string>& faults() const { return faults_; }

    /// The place of the one to try now, of that grade if one is given. Every other one is a blunder of the
    /// player's, while any is unsolved, and one that was missed comes back after ten more. None once all are
    /// solved.
    std::optional<std::size_t> next(std::optional<int> only_grade = {}) const;

    /// A puzzle is solved if the first try at it is right.
    Result<void> note(const Puzzle& puzzle, bool is_solved);
    /// Makes a puzzle of each blunder by a person, and says how many are new.
    Result<int> add_blunders(const records::Record& record, std::span<const MoveReview> moves);

private:
    struct Try {
        std::size_t place;
        bool is_solved;
    };

    Result<void> read_line(std::string_view line);
    Result<void> append(const std::string& line) const;
    std::optional<std::size_t> place_of(std::string_view id) const;
    void add(Puzzle puzzle);

    const GameType* type_;
    SavedGames saved_;
    std::vector<Puzzle> puzzles_;
    std::vector<std::string> ids_;
    std::vector<Try> tries_;
    std::vector<std::string> faults_;
};

}  // namespace parlour::core
