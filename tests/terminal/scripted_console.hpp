#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/terminal/kit/console.hpp"
#include "tests/support/scratch.hpp"
#include "tests/terminal/emulator.hpp"

namespace parlour::test {

/// Gives what the player types next, having seen the screen; or none, for the end of the input.
using Typist = std::function<std::optional<std::string>(const Emulator& screen)>;

/// Types these in turn.
Typist typing(std::vector<std::string> inputs);

/// A click, as a terminal reports it.
std::string click_at(std::pair<int, int> cell);

inline const std::string up = "\x1b[A";
inline const std::string down = "\x1b[B";
inline const std::string right = "\x1b[C";
inline const std::string left = "\x1b[D";
inline const std::string escape = "\x1b";

/// What a run of the client left behind.
struct Session {
    int status = -1;
    std::string output;
    std::string errors;
    /// The screen each time that input was asked for, and the bytes that drew it.
    std::vector<std::string> screens;
    std::vector<std::string> drawings;
    int spills = 0;
    /// All that has been on the main screen, and so may be in the scrollback.
    std::string scrollback;

    bool says(std::string_view words) const { return output.find(words) != std::string::npos; }
    int count(std::string_view words) const;
};

bool has(std::string_view text, std::string_view words);

/// A console whose player is a function.
class ScriptedConsole final : public terminal::Console {
public:
    ScriptedConsole(terminal::Abilities abilities, terminal::Window window, Typist typist)
        : abilities_(std::move(abilities)), window_(window), typist_(std::move(typist)), screen_(window) {}

    const terminal::Abilities& abilities() const override { return abilities_; }
    terminal::Window window() const override { return window_; }
    Event read(std::string& bytes, std::optional<terminal::Milliseconds> limit) override;
    Event pause(terminal::Milliseconds /*limit*/) override { return Event::timeout; }
    void write(std::string_view bytes) override;
    void write_error(std::string_view bytes) override { session_.errors += bytes; }
    void set_mode(Mode mode) override;

    Session& session() { return session_; }

private:
    terminal::Abilities abilities_;
    terminal::Window window_;
    Typist typist_;
    Emulator screen_;
    Session session_;
    std::string last_write_;
    Mode mode_ = Mode::scrolling;
};

/// Runs the whole client in this process, against the real engine, with a state folder of its own.
class Client {
public:
    Client();

    /// `arguments` is cut up as a shell would. The input is a pipe.
    Session piped(std::string_view arguments, const std::string& lines = "") const;
    /// On a terminal, with no pauses.
    Session keyed(std::string_view arguments, Typist typist, terminal::Window window = {}) const;
    Session keyed(std::string_view arguments, std::vector<std::string> keys,
                  terminal::Window window = {}) const;

    const Scratch& scratch() const { return scratch_; }
    /// A path in the scratch folder, in quotes.
    std::string file(std::string_view name) const { return "'" + (scratch_.path() / name).string() + "'"; }
    void set_no_color() { shuns_colour_ = true; }

    static terminal::Abilities full_terminal();

private:
    Session run(std::string_view arguments, terminal::Abilities abilities, terminal::Window window,
                Typist typist) const;

    Scratch scratch_;
    bool shuns_colour_ = false;
};

}  // namespace parlour::test
