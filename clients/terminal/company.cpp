#include "clients/terminal/company.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/scales.hpp"

namespace parlour::terminal {

Result<Level> Level::parse(std::string_view text) {
    if (equal_ignoring_case(text, "max")) {
        return Level{0};
    }
    if (const auto number = parse_integer(text, 1, protocol::top_level)) {
        return Level{*number};
    }
    return fail(errors::bad_value, "a level is 1 to {}, or max, not {}", protocol::top_level, quote(text));
}

std::vector<Seat> Company::seats() const {
    std::vector<Seat> all;
    for (std::size_t index = 0; index < players_.size(); ++index) {
        all.push_back(seat_at(index));
    }
    return all;
}

std::vector<Seat> Company::bots() const {
    std::vector<Seat> found = seats();
    std::erase_if(found, [this](Seat seat) { return !(*this)[seat].is_bot; });
    return found;
}

std::vector<Seat> Company::people() const {
    std::vector<Seat> found = seats();
    std::erase_if(found, [this](Seat seat) { return (*this)[seat].is_bot; });
    return found;
}

std::optional<Seat> Company::you() const {
    const std::vector<Seat> found = people();
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

bool Company::uses_max() const {
    return std::ranges::any_of(players_, &Level::is_max, &Player::level);
}

std::string Company::does(Seat seat, std::string_view verb) const {
    return fmt::format("{} {}{}", name(seat), verb, seat == you() ? "" : "s");
}

}  // namespace parlour::terminal
