#include "tools/match/engines/halt.hpp"

#include <array>
#include <csignal>

#include <pthread.h>

#include "protocol/link/waiting.hpp"

namespace parlour::match {
namespace {

sigset_t watched_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGCONT);
    // Under nohup it must stay ignored.
    if (struct sigaction hang_up{};
        sigaction(SIGHUP, nullptr, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaddset(&signals, SIGHUP);
    }
    return signals;
}

}  // namespace

void Halt::request() {
    if (!is_requested_.exchange(true)) {
        [[maybe_unused]] const auto written = write(pipe_.writer.number(), "!", 1);
    }
}

bool Halt::comes_within(std::chrono::milliseconds wait) const {
    std::array watched{pollfd{.fd = descriptor(), .events = POLLIN}};
    // The flag is set a moment before the pipe is written.
    return is_requested() || protocol::poll_until(watched, protocol::after(wait));
}

SignalWatch::SignalWatch(Halt& halt) {
    const sigset_t signals = watched_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    thread_ = std::jthread([&halt, signals](const std::stop_token& token) {
        for (int signal = 0; sigwait(&signals, &signal) == 0 && !token.stop_requested();) {
            signal == SIGCONT ? halt.note_pause() : halt.request();
        }
    });
}

SignalWatch::~SignalWatch() {
    thread_.request_stop();
    pthread_kill(thread_.native_handle(), SIGINT);
    thread_.join();
    const sigset_t signals = watched_signals();
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

}  // namespace parlour::match
