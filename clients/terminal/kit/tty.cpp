#include "clients/terminal/kit/tty.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "system/process.hpp"

namespace parlour::terminal {
namespace {

/// Acted on between one step and the next, so that engines are ended and a save is never cut short.
constexpr std::array noted_signals{SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
/// These leave time only to give the terminal back.
constexpr std::array fatal_signals{SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,    SIGTRAP,
                                   SIGSYS,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGPROF};

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has no other way to it.
std::atomic<Tty*> the_tty;

bool is_ending(int signal) {
    return signal == SIGINT || signal == SIGTERM || signal == SIGHUP;
}

void handle(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

/// A signal that the parent chose to ignore, as `nohup` does, stays ignored.
void handle_unless_ignored(int signal, void (*handler)(int)) {
    struct sigaction old {};
    sigaction(signal, nullptr, &old);
    if (old.sa_handler != SIG_IGN) {
        handle(signal, handler);
    }
}

void write_once(int descriptor, std::string_view bytes) {
    [[maybe_unused]] const auto written = ::write(descriptor, bytes.data(), bytes.size());
}

int size_from_environment(const char* name, int otherwise) {
    const char* const text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
    return text == nullptr ? otherwise : parse_integer(text, 1, 9999).value_or(otherwise);
}

}  // namespace

Tty::Tty() : terminal_(describe_terminal()), signal_pipe_(Pipe::opened(O_NONBLOCK)) {
    fill_closed_streams(ClosedOutput::fails);
    the_tty = this;
    for (const int signal : noted_signals) {
        handle_unless_ignored(signal, note_signal);
    }
    for (const int signal : fatal_signals) {
        handle_unless_ignored(signal, abandon);
    }
    // Each makes a write fail, which is where it is dealt with.
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

Tty::~Tty() {
    set_mode(Mode::scrolling);
    the_tty = nullptr;
}

Window Tty::window() const {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0) {
        return {size.ws_col, size.ws_row};
    }
    return {size_from_environment("COLUMNS", Window{}.width),
            size_from_environment("LINES", Window{}.height)};
}

Console::Event Tty::wait(int descriptor, std::optional<Milliseconds> limit) {
    is_attentive_ = true;
    if (std::exchange(owes_redraw_, false)) {
        return Event::redraw;
    }
    std::array<pollfd, 2> watched{{{signal_pipe_.reader.number(), POLLIN}, {descriptor, POLLIN}}};
    const int ready = poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
    if (ready == 0) {
        return Event::timeout;
    }
    return heed_signals() || ready < 0 ? Event::redraw : Event::bytes;
}

Console::Event Tty::pause(Milliseconds limit) {
    return wait(-1, limit);
}

Console::Event Tty::read(std::string& bytes, std::optional<Milliseconds> limit) {
    if (const Event event = wait(STDIN_FILENO, limit); event != Event::bytes) {
        return event;
    }
    std::array<char, 4096> buffer{};
    const auto count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0) {
        bytes.append(buffer.data(), count);
        return Event::bytes;
    }
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? Event::redraw : Event::end;
}

void Tty::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = ::write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd output{STDOUT_FILENO, POLLOUT};
            poll(&output, 1, -1);
        } else if (errno == EPIPE || errno == EIO) {
            throw Interrupted{errno == EPIPE ? SIGPIPE : SIGHUP};
        } else if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        owes_redraw_ = heed_signals() || owes_redraw_;
    }
}

void Tty::write_error(std::string_view bytes) {
    write_once(STDERR_FILENO, bytes);
}

void Tty::set_mode(Mode mode) {
    if (mode != mode_) {
        restore_terminal();
        tcgetattr(STDIN_FILENO, &cooked_);
        mode_ = mode;
        take_terminal();
    }
}

void Tty::die_by(int signal) {
    handle(signal, SIG_DFL);
    raise(signal);
}

void Tty::note_signal(int signal) {
    const int saved_errno = errno;
    const auto byte = static_cast<char>(signal);
    if (Tty* const tty = the_tty) {
        if (is_ending(signal) && !tty->is_attentive_.exchange(false)) {
            abandon(signal);
        }
        write_once(tty->signal_pipe_.writer.number(), {&byte, 1});
    }
    errno = saved_errno;
}

void Tty::abandon(int signal) {
    if (const Tty* const tty = the_tty) {
        tty->restore_terminal();
    }
    die_by(signal);
}

void Tty::take_terminal() const {
    if (mode_ != Mode::scrolling) {
        write_once(STDOUT_FILENO, terminal_.enter_screen);
    }
    if (mode_ == Mode::frames) {
        // Signals stay on, so that Ctrl-C and Ctrl-Z are never mere keys.
        termios raw = cooked_;
        raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
        write_once(STDOUT_FILENO, terminal_.enter_frames);
    }
}

void Tty::restore_terminal() const {
    if (mode_ == Mode::frames) {
        write_once(STDOUT_FILENO, terminal_.leave_frames);
        tcsetattr(STDIN_FILENO, TCSANOW, &cooked_);
    }
    if (mode_ != Mode::scrolling) {
        write_once(STDOUT_FILENO, terminal_.leave_screen);
    }
}

void Tty::suspend() {
    restore_terminal();
    handle(SIGTSTP, SIG_DFL);
    handle(SIGCONT, SIG_DFL);
    raise(SIGTSTP);
    take_terminal();
    handle(SIGTSTP, note_signal);
    handle(SIGCONT, note_signal);
}

bool Tty::heed_signals() {
    bool any = false;
    for (char signal = 0; ::read(signal_pipe_.reader.number(), &signal, 1) == 1; any = true) {
        if (signal == SIGTSTP) {
            suspend();
        } else if (signal == SIGCONT) {
            // After SIGSTOP the shell has had the terminal, and has left it in its own mode.
            restore_terminal();
            take_terminal();
        } else if (is_ending(signal)) {
            throw Interrupted{signal};
        }
    }
    return any;
}

}  // namespace parlour::terminal
