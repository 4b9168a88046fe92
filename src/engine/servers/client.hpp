#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/servers/outbox.hpp"
#include "engine/servers/tcp.hpp"
#include "engine/session/session.hpp"

namespace parlour::engine {

/// One TCP client from its first line to its last: admission, its session, and the time limits on each
/// stage. It knows nothing of sockets, and only the network thread uses it.
class Client {
public:
    using Clock = std::chrono::steady_clock;

    /// `alert` is called from any thread when there is output to send, or the state has changed.
    Client(std::string name, const DaemonSettings& settings, const Options& options, Host& host,
           std::function<void()> alert);
    ~Client() { outbox_.discard(); }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    void receive(std::string_view bytes);
    void end_input();
    /// Hands the waiting output to `write`, which returns how much it took.
    void send(const std::function<std::size_t(std::string_view)>& write);
    /// Applies the time limits. Called a few times a second.
    void tick();

    /// Ends the conversation with an error as its last line.
    void dismiss(const Error& error);
    /// Ends its searches with their answers, and then the conversation.
    void shut_down();
    /// Gives up on a client that cannot be reached.
    void drop(std::string_view why);

    bool wants_input() const;
    bool has_output() const { return !outbox_.is_empty(); }
    /// Whether it counts against `max_clients`.
    bool holds_place() const { return stage_ == Stage::greeting || session_ != nullptr; }
    /// All has been sent. The socket stays open until the client closes its side too, as closing it with
    /// unread input would reset it and could destroy the last lines.
    bool has_said_all() const { return stage_ == Stage::lingering; }
    bool is_closed() const { return stage_ == Stage::closed; }
    /// Closed, and its thread has ended.
    bool is_gone() const { return is_closed() && session_ == nullptr; }

private:
    enum class Stage : std::uint8_t { greeting, serving, flushing, lingering, closed };

    void greet(const protocol::Line& line);
    void enter(Stage stage);
    void advance();

    std::string name_;
    const DaemonSettings& settings_;
    const Options& options_;
    Host& host_;

    Stage stage_ = Stage::greeting;
    bool has_input_ended_ = false;
    Clock::time_point stage_began_ = Clock::now();
    Clock::time_point last_active_ = stage_began_;
    /// Since when output has waited without any being taken.
    std::optional<Clock::time_point> stalled_since_;

    protocol::LineSplitter lines_;
    Outbox outbox_;
    std::unique_ptr<Session> session_;
};

}  // namespace parlour::engine
