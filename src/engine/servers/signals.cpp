#include "engine/servers/signals.hpp"

#include <csignal>

#include <sys/signalfd.h>

namespace parlour::engine {

std::vector<int> stop_signals() {
    struct sigaction hangup {};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler == SIG_IGN) {
        return {SIGINT, SIGTERM};
    }
    return {SIGINT, SIGTERM, SIGHUP};
}

Descriptor catch_signals() {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : stop_signals()) {
        sigaddset(&signals, number);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return Descriptor(signalfd(-1, &signals, SFD_CLOEXEC));
}

}  // namespace parlour::engine
