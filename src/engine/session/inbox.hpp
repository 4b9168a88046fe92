#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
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
    /// `call_worker` is called when there is work, and not again until `next` has found none.
    Inbox(Outlet& outlet, std::function<void()> call_worker)
        : outlet_(outlet), call_worker_(std::move(call_worker)) {}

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

    struct Next {
        std::optional<protocol::Command> command;
        /// With no command: whether the input has ended. If not, the worker may leave until it is called.
        bool is_end = false;
    };

    Next next();
    /// When the present command came.
    search::Clock::time_point arrival() const { return present_arrival_; }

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
        search::Clock::time_point arrival = search::Clock::now();
    };

    void raise(bool Signals::*signal);
    void deliver();
    void call_for_work();
    Waiting pop();
    bool is_over_limit() const;

    Outlet& outlet_;
    std::function<void()> call_worker_;
    mutable std::mutex mutex_;
    std::deque<Waiting> queue_;
    std::size_t queued_size_ = 0;
    bool is_closed_ = false;
    bool has_quit_ = false;

    bool is_busy_ = false;
    bool has_worker_ = false;
    search::Clock::time_point present_arrival_;
    Signals present_signals_;
    search::Control* control_ = nullptr;
    Work work_ = Work::search;
};

}  // namespace parlour::engine
