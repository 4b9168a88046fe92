#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "base/result.hpp"
#include "system/pipe.hpp"

namespace parlour::errors {
inline constexpr ErrorCode halted{"halted"};
}  // namespace parlour::errors

namespace parlour::match {

/// A request to drop the games in play, which any thread may make and every wait notices.
class Halt {
public:
    void request();
    bool is_requested() const { return is_requested_; }
    /// Waits for a request, and says whether one came.
    bool comes_within(std::chrono::milliseconds wait) const;
    /// Readable once it is requested.
    int descriptor() const { return pipe_.reader.number(); }

    /// How often the process has been suspended and continued, as by Ctrl-Z and `fg`.
    int pauses() const { return pauses_; }
    void note_pause() { ++pauses_; }

private:
    std::atomic<bool> is_requested_ = false;
    std::atomic<int> pauses_ = 0;
    Pipe pipe_ = Pipe::opened();
};

/// Turns SIGINT, SIGTERM and SIGHUP into a halt, and notes each SIGCONT. Make it before any other thread.
class SignalWatch {
public:
    explicit SignalWatch(Halt& halt);
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;
    ~SignalWatch();

private:
    std::jthread thread_;
};

}  // namespace parlour::match
