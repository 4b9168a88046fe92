#pragma once

#include <atomic>

#include <termios.h>

#include "clients/terminal/kit/console.hpp"
#include "clients/terminal/kit/terminfo.hpp"
#include "system/pipe.hpp"

namespace parlour::terminal {

/// Standard input and output. While it lives it handles the process's signals, so there is only ever one.
class Tty final : public Console {
public:
    Tty();
    ~Tty() override;
    Tty(const Tty&) = delete;
    Tty& operator=(const Tty&) = delete;

    const Abilities& abilities() const override { return terminal_.abilities; }
    Window window() const override;
    Event read(std::string& bytes, std::optional<Milliseconds> limit) override;
    Event pause(Milliseconds limit) override;
    void write(std::string_view bytes) override;
    void write_error(std::string_view bytes) override;
    void set_mode(Mode mode) override;

    /// Ends the process as that signal does by default, so that the shell knows what happened.
    static void die_by(int signal);

private:
    static void note_signal(int signal);
    static void abandon(int signal);

    /// Waits for a signal, or for that descriptor to be readable, which gives `bytes`.
    Event wait(int descriptor, std::optional<Milliseconds> limit);
    void take_terminal() const;
    /// Safe in a signal handler.
    void restore_terminal() const;
    void suspend();
    /// Acts on the signals that have arrived, and says whether there were any.
    bool heed_signals();

    TerminalDescription terminal_;
    termios cooked_{};
    Pipe signal_pipe_;
    Mode mode_ = Mode::scrolling;
    /// A signal came during a write, and `read` has yet to report it.
    bool owes_redraw_ = false;
    /// Whether `read` has been called since the last signal to end. If not, nothing may be listening for the
    /// next one, and it is obeyed at once.
    std::atomic<bool> is_attentive_ = false;
};

}  // namespace parlour::terminal
