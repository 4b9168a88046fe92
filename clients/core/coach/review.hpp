#pragma once

#include <optional>
#include <string>
#include <vector>

#include "clients/core/coach/prospect.hpp"
#include "clients/core/engines/engine_seats.hpp"
#include "records/record.hpp"

namespace parlour::core {

/// What an engine makes of one move of a game.
struct MoveReview {
    enum class Grade : std::uint8_t { best, good, doubtful, mistake, blunder };

    /// From 1.
    std::size_t ply = 0;
    Seat seat = Seat::p1;
    /// As the record has it: `12.` or `12...`.
    std::string number;
    bool is_forced = false;
    /// The mover's, with the move and with the best one. They are alike if it was the best.
    Prospect played;
    Prospect best;
    Grade grade = Grade::best;
    /// What is wrong with the move, if it is doubtful or worse; and what is right with the best.
    std::optional<Reason> fault;
    std::optional<Reason> merit;
    /// What the endgame tables say for the mover, before the move and after it, if they know both.
    std::optional<std::pair<std::string, std::string>> tables;
    /// With hidden tiles: the chance that the side has gained since its last play, other than by errors.
    std::optional<int> luck;

    const std::string& move() const { return played.line.front(); }
    const std::string& best_move() const { return best.line.front(); }
    int loss() const { return best.chance - played.chance; }
    bool is_sound() const { return grade <= Grade::good; }
};

std::string_view name_of(MoveReview::Grade grade);

/// Has an engine judge the moves of a game, each from what its seat could see. It never waits.
///
/// It goes from the last move to the first. With nothing hidden, a move is then worth what the next position
/// was found to be, and only the other moves are searched.
class Review {
public:
    /// Only the moves after `skipped` plies are judged.
    Review(const GameType& type, const Referee& game, Level level, const EngineSettings& engine,
           std::size_t skipped = 0, TimeSource time = steady_time);

    /// Takes what the engine has said, and asks what comes next. An error ends the review.
    Result<void> update();
    bool has_started() const { return has_started_; }
    bool is_done() const { return has_started_ && left_ == 0; }
    /// From 0 to 1.
    double progress() const {
        return 1 - static_cast<double>(left_) / static_cast<double>(moves_.size() + 1);
    }
    /// In order. They are whole once it is done.
    const std::vector<MoveReview>& moves() const { return moves_; }
    EngineSeats& engines() { return engines_; }

private:
    /// Asks about the position before the next move to be judged, or first about the last position.
    void ask_next();
    void take(const Answer& answer);
    void judge(MoveReview& move, const Answer& answer);
    void compare_tables(MoveReview& move, const std::optional<std::string>& value);
    void share_out_luck();

    const GameType& type_;
    const GameTraits& traits_;
    std::unique_ptr<Referee> whole_;
    Level level_;
    std::optional<std::int64_t> nodes_;
    EngineSeats engines_;
    std::vector<MoveReview> moves_;
    /// The positions that are still to be looked at.
    std::size_t left_;
    bool has_started_ = false;
    /// The position being looked at; and the one after it, with what its mover can expect.
    std::shared_ptr<const Referee> game_;
    std::shared_ptr<const Referee> next_game_;
    Prospect next_;
    std::optional<std::string> next_table_value_;
};

}  // namespace parlour::core
