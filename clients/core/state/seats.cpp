#include "clients/core/state/seats.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/scales.hpp"

namespace parlour::core {

Result<Level> Level::parse_level(std::string_view text) {
    if (equal_ignoring_case(text, "max")) {
        return max();
    }
    if (const auto number = parse_integer(text, 1, protocol::top_level)) {
        return Level{*number};
    }
    return fail(errors::bad_value, "a level is 1 to {}, or max, not {}", protocol::top_level, quote(text));
}

Result<Level> Level::parse_rating(std::string_view text) {
    if (equal_ignoring_case(text, "auto")) {
        return Level{.elo = lowest_rating, .follows_player = true};
    }
    if (const auto rating = parse_integer(text, lowest_rating, 99'999)) {
        return rated(*rating);
    }
    return fail(errors::bad_value, "a rating is a whole number from {} up, or auto, not {}", lowest_rating,
                quote(text));
}

Result<Level> Level::parse(std::string_view text) {
    if (auto rating = parse_rating(text)) {
        return rating;
    }
    auto level = parse_level(text);
    return level ? level
                 : fail(errors::bad_value, "{}; a rating is {} or more, or auto", level.error().message,
                        lowest_rating);
}

std::vector<Seat> Seats::all() const {
    std::vector<Seat> found;
    found.reserve(occupants_.size());
    for (std::size_t index = 0; index < occupants_.size(); ++index) {
        found.push_back(seat_at(index));
    }
    return found;
}

std::vector<Seat> Seats::bots() const {
    std::vector<Seat> found = all();
    std::erase_if(found, [this](Seat seat) { return !(*this)[seat].is_bot; });
    return found;
}

std::vector<Seat> Seats::people() const {
    std::vector<Seat> found = all();
    std::erase_if(found, [this](Seat seat) { return (*this)[seat].is_bot; });
    return found;
}

std::optional<Seat> Seats::only_person() const {
    const std::vector<Seat> found = people();
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

bool Seats::has_bot_at_max() const {
    return std::ranges::any_of(occupants_,
                               [](const Occupant& each) { return each.is_bot && each.level.is_max(); });
}

std::optional<Seat> Seats::you() const {
    const std::optional<Seat> seat = only_person();
    return seat && (*this)[*seat].name.empty() ? seat : std::nullopt;
}

std::string Seats::team_name(Seat seat) const {
    const Seat first = partner_of(seat) == you() ? partner_of(seat) : seat;
    return has_teams_ ? name(first) + " and " + name(partner_of(first)) : name(seat);
}

std::string Seats::does(Seat seat, std::string_view verb) const {
    return fmt::format("{} {}{}", name(seat), verb, seat == you() ? "" : "s");
}

}  // namespace parlour::core
