#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "clients/core/engines/engine_seats.hpp"
#include "clients/core/words/game_traits.hpp"
#include "records/record.hpp"

namespace parlour::core {

/// What an engine makes of one move of a game.
struct MoveReview {
    /// `unscored` is a move that the engine would not have played, and gave no score for.
    enum class Grade : std::uint8_t { forced, best, good, unscored, doubtful, mistake, blunder };

    /// From 1.
    std::size_t ply = 0;
    Seat seat = Seat::p1;
    std::string move;
    Grade grade = Grade::forced;
    /// The mover's score with the move; and the engine's own choice, with its score.
    std::optional<protocol::InfoScore> score;
    std::string best_move;
    std::optional<protocol::InfoScore> best_score;
    /// What the endgame tables say for the mover, before the move and after it, if they know both.
    std::optional<std::pair<std::string, std::string>> tables;
    /// The first seat's lead after the move, in hundredths. With hidden hands no seat's estimate is the whole
    /// truth, so there it is the points scored.
    int lead = 0;

    int loss() const;
};

/// The moves that were doubtful or worse, the worst first.
std::vector<MoveReview> worst_moves(std::span<const MoveReview> moves, std::size_t most);

/// Has an engine judge each move of a record in turn, from what its seat could see. It never waits.
class Review {
public:
    Review(const records::Record& record, Level level, EngineSettings engine, TimeSource time = steady_time);

    /// Takes what the engine has said, and asks what comes next. An error ends the review.
    Result<void> update();
    /// Whether the engine has answered its greeting.
    bool has_started() const { return step_ != Step::greeting; }
    bool is_done() const { return step_ == Step::done; }
    /// Those judged so far.
    const std::vector<MoveReview>& moves() const { return reviewed_; }
    EngineSeats& engines() { return engines_; }

private:
    /// What has been asked.
    enum class Step : std::uint8_t { greeting, table, best_move, played_move, done };

    void take(const Answer& answer);
    void ask(Step step, Question::Kind kind, const std::string& only_move = "");
    void begin_move(const std::optional<std::string>& table_value);
    void make_move();
    void finish_move(const std::optional<std::string>& table_value);

    const GameTraits& traits_;
    std::vector<std::string> record_moves_;
    Level level_;
    EngineSeats engines_;
    std::shared_ptr<Referee> game_;
    Step step_ = Step::greeting;
    std::vector<MoveReview> reviewed_;
    /// The move being judged, and the tables' result for its seat before it.
    std::optional<MoveReview> current_;
    std::optional<std::string> result_before_;
};

}  // namespace parlour::core
