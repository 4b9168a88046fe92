#pragma once

#include <span>
#include <string>
#include <vector>

#include "clients/core/coach/review.hpp"

// What is made of a finished review: sums, sentences, JSON and an annotated record.
namespace parlour::core {

/// How one seat played.
struct SeatReview {
    /// From 0 to 100. A move that loses nothing has 100, and each mistake's worth of loss halves that. None
    /// if every move was forced.
    std::optional<int> accuracy;
    int doubtful = 0;
    int mistakes = 0;
    int blunders = 0;
    /// The chance that its own choices lost; and with hidden tiles, that which luck gave its side.
    int lost = 0;
    std::optional<int> luck;
};

SeatReview review_of_seat(Seat seat, const records::Record& record, std::span<const MoveReview> moves);

/// The moves that were doubtful or worse, the worst first.
std::vector<MoveReview> worst_moves(std::span<const MoveReview> moves, std::size_t most);

/// The chance of one seat's side after each move. With hidden tiles it is that side's own latest estimate.
std::vector<int> chances_of(Seat seat, const records::Record& record, std::span<const MoveReview> moves);

/// `It leaves C open to a capture of five. E was better: it captures two.` Empty if there is nothing to say.
std::string explain(const MoveReview& move, const Seats& seats);

/// The same for a second try. The better move is not given away, to someone who may want a third.
std::string explain_try(const MoveReview& move, const Seats& seats);

std::string review_json(std::span<const MoveReview> moves);

/// The record, with a glyph, a comment and the better line for each move that was doubtful or worse. Its own
/// remarks stay.
std::string annotated_record(const records::Record& record, std::span<const MoveReview> moves,
                             const Seats& seats);

}  // namespace parlour::core
