#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/servers/daemon_settings.hpp"
#include "engine/servers/outbox.hpp"
#include "engine/session/session.hpp"

namespace parlour::engine {

/// What all the clients of a daemon share.
struct Service {
    const DaemonSettings& settings;
    /// What each session starts with.
    const SessionOptions& options;
    Host& host;
    /// The clients that count against `max_clients`.
    std::size_t places_taken = 0;
    Metrics metrics;
};

/// One TCP client from its first line to its last: admission, its session, and the time limits on each
/// stage. It knows nothing of sockets, and only the network thread uses it.
class Client {
public:
    using Clock = std::chrono::steady_clock;

    /// `alert` is called from any thread when there is output to send, or the state has changed.
    Client(std::string name, Service& service, std::function<void()> alert);
    ~Client() {
        outbox_.discard();
        give_up_place();
    }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// Begins to serve it, or turns it away if the daemon is full.
    void welcome();
    void receive(std::string_view bytes);
    void end_input();
    /// Hands the waiting output to `write`, which returns how much it took.
    void send(const std::function<std::size_t(std::string_view)>& write);
    /// Applies the time limits. Called a few times a second.
    void tick();

    /// Ends the conversation with an error as its last line.
    void dismiss(const Error& error);
    /// Tells a stranger that is about to be closed why, unless it has had its answer.
    void evict();
    /// Ends its searches with their answers, and then the conversation.
    void shut_down();
    /// Gives up on a client that cannot be reached.
    void drop(std::string_view why);

    bool wants_input() const;
    bool has_output() const { return !outbox_.is_empty(); }
    /// It has not yet given the token, or was turned away. It may be closed to make room.
    bool is_stranger() const { return !was_admitted_; }
    /// All has been sent. The socket stays open until the client closes its side too, as closing it with
    /// unread input would reset it and could destroy the last lines.
    bool has_said_all() const { return stage_ == Stage::lingering; }
    bool is_closed() const { return stage_ == Stage::closed; }
    /// Closed, and its last command has ended.
    bool is_gone() const { return is_closed() && session_ == nullptr; }

private:
    enum class Stage : std::uint8_t { greeting, serving, flushing, lingering, closed };

    /// Takes a place, or dismisses the client if none is free.
    bool admit();
    void give_up_place();
    void greet(const protocol::InputLine& line);
    void enter(Stage stage);
    void advance();

    std::string name_;
    Service& service_;
    const DaemonSettings& settings_ = service_.settings;

    Stage stage_ = Stage::greeting;
    bool was_admitted_ = false;
    bool holds_place_ = false;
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
