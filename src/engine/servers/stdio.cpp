#include "engine/servers/stdio.hpp"

#include <array>
#include <atomic>
#include <mutex>

#include <sys/eventfd.h>
#include <unistd.h>

#include "engine/servers/signals.hpp"
#include "engine/servers/streams.hpp"
#include "engine/session/session.hpp"
#include "protocol/link/waiting.hpp"

namespace parlour::engine {
namespace {

class StandardOutlet final : public Outlet {
public:
    void write(std::string_view lines) override {
        const std::lock_guard lock(mutex_);
        error_ = error_ == 0 ? write_output(lines, signals_) : error_.load();
        if (error_ != 0) {
            wake();
        }
    }

    void wake() override { eventfd_write(bell_.number(), 1); }

    int signals() const { return signals_.number(); }
    int bell() const { return bell_.number(); }
    int error() const { return error_; }

private:
    Descriptor signals_ = catch_signals();
    Descriptor bell_{eventfd(0, EFD_CLOEXEC)};
    std::mutex mutex_;
    std::atomic<int> error_ = 0;
};

void read_input(protocol::LineSplitter& lines, Session& session) {
    const std::string bytes = read_some(STDIN_FILENO);
    std::string_view unread = bytes;
    while (const auto line = bytes.empty() ? lines.finish() : lines.take(unread)) {
        session.receive(*line);
    }
    if (bytes.empty()) {
        session.inbox().close();
    }
}

}  // namespace

Result<void> serve_stdio(const SessionOptions& options, Host& host,
                         const std::optional<std::string>& command) {
    StandardOutlet outlet;
    Session session(options, host, outlet);
    Inbox& inbox = session.inbox();
    if (command) {
        session.receive({*command});
        inbox.close();
    }
    protocol::LineSplitter lines;
    bool was_signalled = false;
    while (!session.is_finished() && outlet.error() == 0) {
        constexpr int ignored = -1;
        std::array<pollfd, 4> watched{
            {{inbox.is_closed() || inbox.is_full() ? ignored : STDIN_FILENO, POLLIN},
             {was_signalled ? ignored : outlet.signals(), POLLIN},
             {outlet.bell(), POLLIN},
             {STDOUT_FILENO, 0}}};
        protocol::poll_until(watched, protocol::never);
        const auto [input, signal, bell, output] = watched;
        if (output.revents != 0) {
            // The reader has gone, which a long `go perft` would not learn by writing.
            break;
        }
        if (signal.revents != 0) {
            was_signalled = true;
            inbox.interrupt();
        } else if (bell.revents != 0) {
            read_some(bell.fd);
        } else if (input.revents != 0) {
            read_input(lines, session);
        }
    }
    return output_result(outlet.error());
}

}  // namespace parlour::engine
