#include "clients/terminal/view/client_options.hpp"

#include "base/text.hpp"

namespace parlour::terminal {

Result<void> store_number(std::optional<int>& into, std::string_view text, int least, int most) {
    into = parse_integer(text, least, most);
    if (!into) {
        return fail(errors::bad_value, "{} is not a whole number from {} to {}", quote(text), least, most);
    }
    return {};
}

Result<void> store_seat(ClientOptions& options, std::string_view text) {
    std::optional<int> number;
    auto stored = store_number(number, text.substr(text.starts_with('p') ? 1 : 0), 1, max_seats);
    options.seating.people.push_back(seat_at(number.value_or(1) - 1));
    return stored;
}

ClientFlag position_flag() {
    return {"position", "TEXT", "start from a position, as the command `position` prints it",
            [](ClientOptions& options, std::string_view value) -> Result<void> {
                options.setup.position = value;
                return {};
            }};
}

}  // namespace parlour::terminal
