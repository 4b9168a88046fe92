#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "engine/session/host.hpp"
#include "engine/session/inbox.hpp"
#include "engine/session/options.hpp"
#include "engine/session/outlet.hpp"
#include "protocol/line_splitter.hpp"

namespace parlour::errors {
inline constexpr ErrorCode too_many_clients{"too_many_clients"};
}  // namespace parlour::errors

namespace parlour::engine {

class Engine;

/// One client's conversation with the engine: lines in, lines out. It thinks on the threads of the host's
/// pool, so no call here waits for a search.
class Session {
public:
    /// Throws `std::system_error` if the system has no thread at all.
    Session(const SessionOptions& options, Host& host, Outlet& outlet);
    /// Waits for the command in hand to be stopped.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void receive(const protocol::InputLine& line);

    /// For ending the input, and for knowing when to read more.
    Inbox& inbox() { return inbox_; }

    /// Whether the input has ended, all has been answered, and the memory is freed.
    bool is_finished() const { return is_finished_; }

private:
    /// Carries out commands until there are none, or the next has another load.
    std::optional<Load> work(Load granted);
    void carry_out(const protocol::Command& command, Load own, Load granted);
    void finish();

    Host& host_;
    Outlet& outlet_;
    Inbox inbox_;
    std::unique_ptr<Engine> engine_;
    /// It waits for a thread of its own load.
    std::optional<protocol::Command> pending_;
    std::atomic<bool> is_finished_ = false;
    std::mutex leaving_;
    std::condition_variable left_;
    bool has_left_ = false;
};

}  // namespace parlour::engine
