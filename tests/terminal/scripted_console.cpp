#include "tests/terminal/scripted_console.hpp"

#include <algorithm>
#include <cstdlib>

#include "clients/terminal/app/program.hpp"
#include "protocol/link/command.hpp"

namespace parlour::test {

Typist typing(std::vector<std::string> inputs) {
    return [inputs = std::move(inputs), next = std::size_t{0}](const Emulator& /*screen*/) mutable {
        return next < inputs.size() ? std::optional(inputs[next++]) : std::nullopt;
    };
}

std::string click_at(std::pair<int, int> cell) {
    return fmt::format("\x1b[<0;{};{}M", cell.first + 1, cell.second + 1);
}

bool has(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

int Session::count(std::string_view words) const {
    int found = 0;
    for (std::size_t at = 0; (at = output.find(words, at)) != std::string::npos; ++at) {
        ++found;
    }
    return found;
}

terminal::Console::Event ScriptedConsole::read(std::string& bytes,
                                               std::optional<terminal::Milliseconds> limit) {
    // The player waits to be asked, and leaves a gap after the escape key.
    if (limit && (limit->count() == 0 || !bytes.empty())) {
        return Event::timeout;
    }
    session_.screens.push_back(screen_.text());
    session_.drawings.push_back(last_write_);
    const auto typed = typist_(screen_);
    if (!typed) {
        return Event::end;
    }
    if (abilities_.input_is_terminal && mode_ != Mode::frames) {
        screen_.feed(*typed);
    }
    bytes += *typed;
    return typed->empty() ? Event::timeout : Event::bytes;
}

void ScriptedConsole::write(std::string_view bytes) {
    session_.output += bytes;
    session_.scrollback += mode_ == Mode::scrolling ? bytes : "";
    last_write_ = bytes;
    if (abilities_.output_is_terminal) {
        screen_.feed(bytes);
        session_.spills = screen_.spills();
    }
}

void ScriptedConsole::set_mode(Mode mode) {
    if (mode != mode_) {
        screen_.feed(mode == Mode::scrolling ? "\x1b[?1049l" : "\x1b[?1049h");
    }
    mode_ = mode;
}

Client::Client() {
    // The client looks for its engine there when none stands beside it.
    // NOLINTBEGIN(concurrency-mt-unsafe): the tests have one thread.
    const std::string path = std::getenv("PATH");
    if (!path.starts_with(PARLOUR_BIN_DIR ":")) {
        setenv("PATH", (PARLOUR_BIN_DIR ":" + path).c_str(), 1);
    }
    // NOLINTEND(concurrency-mt-unsafe)
}

Session Client::piped(std::string_view arguments, const std::string& lines) const {
    return run(arguments, {.has_unicode = true}, {}, lines.empty() ? typing({}) : typing({lines}));
}

Session Client::keyed(std::string_view arguments, Typist typist, terminal::Window window) const {
    const bool sets_pace =
        !std::ranges::any_of(std::array{"replay ", "review ", "lesson ", "puzzle ", "analyse ", "--pace"},
                             [&](std::string_view word) { return has(arguments, word); });
    return run(fmt::format("{}{}", arguments, sets_pace ? " --pace 0" : ""), full_terminal(), window,
               std::move(typist));
}

Session Client::keyed(std::string_view arguments, std::vector<std::string> keys,
                      terminal::Window window) const {
    return keyed(arguments, typing(std::move(keys)), window);
}

terminal::Abilities Client::full_terminal() {
    return {.input_is_terminal = true, .output_is_terminal = true, .can_redraw = true, .has_unicode = true};
}

Session Client::run(std::string_view arguments, terminal::Abilities abilities, terminal::Window window,
                    Typist typist) const {
    abilities.shuns_colour = shuns_colour_;
    ScriptedConsole console(std::move(abilities), window, std::move(typist));
    const auto status = terminal::run_program(must(protocol::split_command_line(arguments)), console,
                                              scratch_.path() / "state");
    console.session().status = static_cast<int>(status);
    return console.session();
}

}  // namespace parlour::test
