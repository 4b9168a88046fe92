#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>

#include "engine/session/outlet.hpp"
#include "protocol/commands.hpp"
#include "search/control.hpp"

namespace parlour::engine {

/// The commands on their way from the thread that reads them to the thread that carries them out, and the
/// rules for the few that overtake the rest: `stop`, `ponderhit`, `isready` and `quit`.
class Inbox {
public:
    explicit Inbox(Outlet& outlet) : outlet_(outlet) {}

    // For the reader.

    /// `size` is that of its line. After `quit` or the end of input, nothing more is taken.
    void post(protocol::Command command, std::size_t size);
    /// The end of input: what was given is finished, apart from an infinite search.
    void close();
    /// Stops every search, and closes.
    void interrupt();
    /// As `interrupt`, but drops what is waiting, since nobody will read the answers.
    void abandon();

    bool is_closed() const;
    /// Whether the reader should wait for `Outlet::wake`.
    bool is_full() const;
    bool is_idle() const;

    // For the worker.

    /// Waits for a command. None once the input has ended and all of it is done.
    std::optional<protocol::Command> next();

    /// What the present command is doing with a `Control`.
    enum class Work : std::uint8_t {
        search,
        /// It has no answer until it is finished, so `quit` gives it a moment.
        perft,
        /// It is short, so `quit` lets it finish.
        bench
    };

    /// While this lives, `stop` and `ponderhit` reach the `Control`, even if they came before it was made.
    class Watch {
    public:
        Watch(Inbox& inbox, search::Control& control, Work work);
        ~Watch();
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;

    private:
        Inbox& inbox_;
    };

private:
    /// Which of `stop` and `ponderhit` have arrived since a command did.
    struct Signals {
        bool stop = false;
        bool ponderhit = false;
    };

    struct Waiting {
        protocol::Command command;
        std::size_t size;
        Signals signals;
    };

    void raise(bool Signals::*signal);
    void deliver();
    Waiting pop();
    bool is_over_limit() const;

    Outlet& outlet_;
    mutable std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Waiting> queue_;
    std::size_t queued_size_ = 0;
    bool is_closed_ = false;
    bool has_quit_ = false;

    bool is_busy_ = false;
    Signals present_signals_;
    search::Control* control_ = nullptr;
    Work work_ = Work::search;
};

}  // namespace parlour::engine
