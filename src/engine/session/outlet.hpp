#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "protocol/replies.hpp"

namespace parlour::engine {

/// Where a session's lines go, and how it tells its server to act. It is called from any thread, and must
/// not call back into the session.
class Outlet {
public:
    Outlet() = default;
    virtual ~Outlet() = default;
    Outlet(const Outlet&) = delete;
    Outlet& operator=(const Outlet&) = delete;

    /// Whole lines, to be sent at once.
    virtual void write(std::string_view lines) = 0;
    /// Between commands: waits while the client is far behind in reading.
    virtual void wait_for_room() {}
    /// The session has room for input again, or has finished.
    virtual void wake() {}

    void say(const protocol::Reply& reply) { write(protocol::to_line(reply) + '\n'); }

    void say(std::span<const protocol::Reply> replies) {
        std::string lines;
        for (const protocol::Reply& reply : replies) {
            lines += protocol::to_line(reply) + '\n';
        }
        write(lines);
    }

    void complain(const Error& error) { say(protocol::Complaint::of(error)); }
};

}  // namespace parlour::engine
