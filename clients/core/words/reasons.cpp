#include "clients/core/words/reasons.hpp"

#include <array>

#include "base/text.hpp"

namespace parlour::core {
namespace {

std::string number_word(int number) {
    constexpr auto words = std::to_array<std::string_view>(
        {"none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
    return number < std::ssize(words) ? std::string(words[number]) : std::to_string(number);
}

std::string mills_text(int mills) {
    return mills == 1 ? "a mill" : number_word(mills) + " mills";
}

std::string face_text(int face) {
    return face == 0 ? "blank" : number_word(face);
}

std::string object_name(Seat seat, const Seats& seats) {
    return seat == seats.you() ? "you" : seats.name(seat);
}

/// `your partner has passed on fours`.
std::string lack_text(const Reason& reason, Seat mover, const Seats& seats) {
    const bool is_partner = mover == seats.you() && seats.are_on_one_side(mover, reason.seat);
    return fmt::format("{} {} {} {}{}", is_partner ? "your partner" : object_name(reason.seat, seats),
                       reason.seat == seats.you() ? "have" : "has",
                       reason.has_passed ? "passed on" : "had to draw on", face_text(reason.amount),
                       reason.amount == 6 ? "es" : "s");
}

}  // namespace

std::string Reason::text(Seat mover, const Seats& seats) const {
    const std::string rival = object_name(opponent_of(mover), seats);
    const std::string count = number_word(amount);
    const auto by_unit = [this](const std::string& mills, const std::string& seeds,
                                const std::string& points = "") {
        return std::array{mills, seeds, points}[static_cast<std::size_t>(unit)];
    };
    switch (kind) {
    case Kind::wins:
        return "wins the game";
    case Kind::forces_win:
        return "wins by force in " + count;
    case Kind::takes:
        return by_unit("closes " + mills_text(amount), "captures " + count, fmt::format("scores {}", amount));
    case Kind::takes_next:
        return by_unit("closes a mill in two",
                       fmt::format("captures at least {} next move, whatever the reply", count));
    case Kind::guards:
        return by_unit(fmt::format("leaves {} no mill to close", rival),
                       fmt::format("leaves {} nothing to capture", rival),
                       "leaves no score for any tile that is still unseen");
    case Kind::goes_out:
        return "goes out";
    case Kind::blocks:
    case Kind::starves:
        return fmt::format("leaves a {} open, and {}", face_text(amount), lack_text(*this, mover, seats));
    case Kind::covers:
        return fmt::format("leaves no {} open, and {}", face_text(amount), lack_text(*this, mover, seats));
    case Kind::loses:
        return "loses the game";
    case Kind::allows_win:
        return amount == 1 ? fmt::format("lets {} win at once", rival)
                           : fmt::format("lets {} win by force in {}", rival, count);
    case Kind::misses:
        return by_unit("misses " + mills_text(amount), "misses a capture of " + count,
                       fmt::format("passes up a score of {}", amount));
    case Kind::exposes:
        return by_unit(fmt::format("lets {} close {} at {}", rival, mills_text(amount), place),
                       fmt::format("leaves {} open to a capture of {}", place, count),
                       fmt::format("leaves a score of {} open to the {}", amount, place));
    case Kind::allows_next:
        return by_unit(fmt::format("lets {} play {} and close a mill in two", rival, place),
                       fmt::format("lets {} play {} and then capture at least {}", rival, place, count));
    }
    return "";
}

}  // namespace parlour::core
