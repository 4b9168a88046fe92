#include "games/outcome.hpp"

#include <algorithm>
#include <span>
#include <utility>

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

Outcome Outcome::of_places(std::vector<int> places, std::size_t sides, std::string_view reason) {
    Outcome outcome{.places = std::move(places), .reason = std::string(reason)};
    if (const auto each = std::span(outcome.places).first(sides); std::ranges::count(each, 1) == 1) {
        outcome.winner = seat_at(std::ranges::find(each, 1) - each.begin());
    }
    return outcome;
}

std::string Outcome::result() const {
    return winner ? fmt::format("p{}win", number_of(*winner)) : "draw";
}

}  // namespace parlour
