#pragma once

#include <atomic>
#include <thread>

#include "engine/session/host.hpp"
#include "engine/session/inbox.hpp"
#include "engine/session/options.hpp"
#include "engine/session/outlet.hpp"
#include "protocol/line_splitter.hpp"

namespace parlour::engine {

/// One client's conversation with the engine: lines in, lines out. It thinks on a thread of its own, so no
/// call here waits for a search.
class Session {
public:
    /// Throws `std::system_error` if the system has no more threads.
    Session(const SessionOptions& options, Host& host, Outlet& outlet);
    ~Session() { inbox_.abandon(); }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void receive(const protocol::InputLine& line);

    /// For ending the input, and for knowing when to read more.
    Inbox& inbox() { return inbox_; }
    /// Whether the input has ended, all has been answered, and the memory is freed.
    bool is_finished() const { return is_finished_; }

private:
    void work(const SessionOptions& options, Host& host, Outlet& outlet);

    Inbox inbox_;
    std::atomic<bool> is_finished_ = false;
    std::jthread worker_;
};

}  // namespace parlour::engine
