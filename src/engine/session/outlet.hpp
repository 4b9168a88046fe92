#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "protocol/replies.hpp"

namespace parlour::engine {

/// One `go` that was answered with a move.
struct SearchSummary {
    std::string_view game;
    std::int64_t nodes;
    /// From when the command came.
    std::chrono::duration<double> time;
};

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
    virtual bool has_room() const { return true; }
    /// The session has room for input again, or has finished.
    virtual void wake() {}

    // For a server that keeps count.
    virtual void note_error(const protocol::Complaint& /*complaint*/) {}
    virtual void note_search(const SearchSummary& /*search*/) {}

    void say(const protocol::Reply& reply) { say(std::span(&reply, 1)); }

    void say(std::span<const protocol::Reply> replies) {
        std::string lines;
        for (const protocol::Reply& reply : replies) {
            if (const auto* const complaint = std::get_if<protocol::Complaint>(&reply)) {
                note_error(*complaint);
            }
            lines += protocol::to_line(reply) + '\n';
        }
        write(lines);
    }

    void complain(const Error& error) { say(protocol::Complaint::of(error)); }
};

}  // namespace parlour::engine
