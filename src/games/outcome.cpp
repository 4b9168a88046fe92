#include "games/outcome.hpp"

#include <fmt/core.h>

namespace parlour {

Outcome Outcome::of_two_seats(Seat seat, Verdict verdict, std::string_view reason) {
    Outcome outcome{.places = {1, 1}, .reason = std::string(reason)};
    if (verdict != Verdict::draw) {
        outcome.winner = verdict == Verdict::win ? seat : opponent_of(seat);
        outcome.places[index_of(opponent_of(*outcome.winner))] = 2;
    }
    return outcome;
}

std::string Outcome::result() const {
    return winner ? fmt::format("p{}win", number_of(*winner)) : "draw";
}

}  // namespace parlour
