#include "engine/session/session.hpp"

#include <utility>

#include "engine/session/engine.hpp"

namespace parlour::engine {

Session::Session(const SessionOptions& options, Host& host, Outlet& outlet)
    : host_(host),
      outlet_(outlet),
      inbox_(outlet, [this] { host_.sessions.post([this](Load granted) { return work(granted); }); }),
      engine_(std::make_unique<Engine>(options, CommandContext{host, inbox_, outlet})) {
    host.sessions.open();
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a broken mutex could throw.
Session::~Session() {
    inbox_.abandon();
    std::unique_lock lock(leaving_);
    left_.wait(lock, [this] { return has_left_; });
}

void Session::receive(const protocol::InputLine& line) {
    if (line.is_too_long) {
        inbox_.post(protocol::refuse_long_line(line.text), line.text.size());
    } else if (auto command = protocol::parse_command(line.text)) {
        inbox_.post(*std::move(command), line.text.size());
    }
}

std::optional<Load> Session::work(Load granted) {
    for (bool has_waited = pending_.has_value();; has_waited = false) {
        if (!pending_) {
            Inbox::Next next = inbox_.next();
            if (!next.command) {
                // Otherwise another thread may already have the session.
                if (next.is_end) {
                    finish();
                }
                return std::nullopt;
            }
            pending_ = std::move(next.command);
        }
        const Load own = engine_->load_of(*pending_);
        const Load needed = outlet_.has_room() ? own : Load::lengthy;
        if (needed > granted && !has_waited) {
            return needed;
        }
        carry_out(*std::exchange(pending_, std::nullopt), own, granted);
        // A session with a long queue of searches goes to the back after each.
        if (own == Load::bounded && granted == Load::bounded) {
            return Load::brief;
        }
    }
}

void Session::carry_out(const protocol::Command& command, Load own, Load granted) {
    if (granted == Load::lengthy) {
        outlet_.wait_for_room();
    }
    if (own == Load::lengthy && granted != Load::lengthy) {
        const auto intent = std::holds_alternative<protocol::Go>(command)
                                ? protocol::Malformed::Intent::go
                                : protocol::Malformed::Intent::other;
        engine_->execute(protocol::Malformed{
            fail(errors::too_many_clients, "the system will start no more threads"), intent});
    } else {
        engine_->execute(command);
    }
}

void Session::finish() {
    engine_.reset();
    is_finished_ = true;
    outlet_.wake();
    const std::lock_guard lock(leaving_);
    has_left_ = true;
    left_.notify_one();
}

}  // namespace parlour::engine
