#include "clients/terminal/screens/exit_status.hpp"

#include "base/text.hpp"

namespace parlour::terminal {

Exit give_up(Console& console, const Error& error, Exit status) {
    console.set_mode(Console::Mode::scrolling);
    warn(console, error.message);
    return status;
}

void warn(Console& console, std::string_view message) {
    console.write_error(fmt::format("parlour: {}\n", printable(message)));
}

}  // namespace parlour::terminal
