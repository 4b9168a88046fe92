#include "clients/terminal/kit/terminfo.hpp"

#include <array>
#include <clocale>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include <langinfo.h>
#include <unistd.h>

// Last, because it defines macros with names such as `lines` and `columns`.
#include <term.h>
#undef back_tab

namespace parlour::terminal {
namespace {

/// A capability without its padding, which no terminal has needed since they were made of metal.
std::string capability(const char* name) {
    const char* const value = tigetstr(name);
    // ncurses gives -1 for an extension, such as E3, that the terminal's entry does not have.
    const bool is_unknown = reinterpret_cast<std::intptr_t>(value) == -1;
    std::string text = value == nullptr || is_unknown ? "" : value;
    for (std::size_t start = 0; (start = text.find("$<")) != std::string::npos;) {
        const std::size_t end = text.find('>', start);
        text.erase(start, end == std::string::npos ? end : end - start + 1);
    }
    return text;
}

void read_terminfo(TerminalDescription& terminal) {
    Abilities& abilities = terminal.abilities;
    abilities.colours = tigetnum("colors");
    abilities.home = capability("home");
    abilities.erase_line = capability("el");
    abilities.erase_below = capability("ed");
    abilities.can_redraw =
        !abilities.home.empty() && !abilities.erase_line.empty() && !abilities.erase_below.empty();
    terminal.enter_screen = capability("smcup");
    terminal.leave_screen = capability("rmcup");
    abilities.erase_scrollback = terminal.enter_screen.empty() ? capability("E3") : "";
    terminal.enter_frames = capability("civis");
    terminal.leave_frames = capability("cnorm");
    if (!capability("kmous").empty()) {
        terminal.enter_frames += "\x1b[?1000h\x1b[?1006h";
        terminal.leave_frames.insert(0, "\x1b[?1006l\x1b[?1000l");
    }
    constexpr std::array<std::pair<const char*, Key::Kind>, 7> named{{{"kcuu1", Key::Kind::up},
                                                                      {"kcud1", Key::Kind::down},
                                                                      {"kcub1", Key::Kind::left},
                                                                      {"kcuf1", Key::Kind::right},
                                                                      {"khome", Key::Kind::home},
                                                                      {"kend", Key::Kind::end},
                                                                      {"kcbt", Key::Kind::back_tab}}};
    for (const auto& [name, kind] : named) {
        if (std::string bytes = capability(name); bytes.size() > 1) {
            abilities.keys.push_back({std::move(bytes), kind});
        }
    }
}

}  // namespace

// NOLINTBEGIN(concurrency-mt-unsafe): this runs once, before any thread.
TerminalDescription describe_terminal() {
    TerminalDescription terminal;
    Abilities& abilities = terminal.abilities;
    abilities.input_is_terminal = isatty(STDIN_FILENO) == 1;
    abilities.output_is_terminal = isatty(STDOUT_FILENO) == 1;
    std::setlocale(LC_CTYPE, "");
    abilities.has_unicode = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    const char* const no_colour = std::getenv("NO_COLOR");
    abilities.shuns_colour = no_colour != nullptr && *no_colour != '\0';
    if (!abilities.output_is_terminal) {
        return terminal;
    }
    // A terminal that is newer than this machine's database, as over SSH, almost surely speaks like xterm.
    const char* const name = std::getenv("TERM");
    const bool is_named = name != nullptr && *name != '\0';
    int status = 0;
    if (is_named &&
        (setupterm(name, STDOUT_FILENO, &status) == 0 || setupterm("xterm", STDOUT_FILENO, &status) == 0)) {
        read_terminfo(terminal);
        del_curterm(cur_term);
    } else {
        abilities.colours = 0;
    }
    return terminal;
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace parlour::terminal
