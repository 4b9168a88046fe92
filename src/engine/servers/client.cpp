#include "engine/servers/client.hpp"

#include <system_error>
#include <utility>

#include "base/text.hpp"
#include "engine/servers/admission.hpp"
#include "engine/servers/log.hpp"
#include "protocol/link/token.hpp"

namespace parlour::engine {
namespace {

constexpr std::chrono::seconds time_to_authenticate{10};
constexpr std::chrono::seconds longest_stall{10};
constexpr std::chrono::seconds time_to_linger{1};

/// A stranger may not make the daemon hold a long line.
protocol::LineSplitter first_line_splitter(const std::optional<std::string>& token) {
    constexpr std::size_t spare = 256;
    return protocol::LineSplitter(token ? token->size() + spare : protocol::longest_line);
}

}  // namespace

Client::Client(std::string name, Service& service, std::function<void()> alert)
    : name_(std::move(name)),
      service_(service),
      lines_(first_line_splitter(settings_.token)),
      outbox_(std::move(alert), {name_, settings_.log, service.metrics}) {
    service.metrics.count_connection();
    settings_.log.write(LogLevel::info, name_ + " connected");
}

void Client::welcome() {
    // Where a token is needed, a connection takes no place until it has given it.
    if (!settings_.token || service_.places_taken >= settings_.max_clients) {
        admit();
    }
}

bool Client::admit() {
    if (service_.places_taken >= settings_.max_clients) {
        dismiss(
            fail(errors::too_many_clients, "the daemon serves at most {} at once", settings_.max_clients));
        return false;
    }
    ++service_.places_taken;
    was_admitted_ = holds_place_ = true;
    return true;
}

void Client::give_up_place() {
    if (std::exchange(holds_place_, false)) {
        --service_.places_taken;
    }
}

void Client::receive(std::string_view bytes) {
    while (stage_ <= Stage::serving) {
        const auto line = lines_.take(bytes);
        if (!line) {
            break;
        }
        last_active_ = Clock::now();
        if (stage_ == Stage::serving) {
            session_->receive(*line);
        } else if (!trim(line->text).empty() || line->is_too_long) {
            greet(*line);
        }
    }
}

void Client::greet(const protocol::InputLine& line) {
    if (opens_like_http(line.text)) {
        settings_.log.write(LogLevel::warning, name_ + " sent an HTTP request");
        enter(Stage::flushing);
        return;
    }
    if (settings_.token) {
        if (const auto checked = protocol::check_token(line.is_too_long ? "" : line.text, *settings_.token);
            !checked) {
            dismiss(checked.error());
            return;
        }
        if (!admit()) {
            return;
        }
        lines_ = protocol::LineSplitter();
    }
    try {
        session_ = std::make_unique<Session>(service_.options, service_.host, outbox_);
    } catch (const std::system_error& error) {
        dismiss(fail(errors::too_many_clients, "the system will start no more threads: {}", error.what()));
        return;
    }
    enter(Stage::serving);
    session_->receive(line);
}

void Client::end_input() {
    receive("\n");
    has_input_ended_ = true;
    if (session_) {
        session_->inbox().close();
    } else if (stage_ == Stage::greeting) {
        enter(Stage::flushing);
    }
}

void Client::send(const std::function<std::size_t(std::string_view)>& write) {
    outbox_.take([&](std::string_view bytes) {
        const std::size_t sent = write(bytes);
        if (sent == bytes.size()) {
            stalled_since_.reset();
        } else if (sent > 0 || !stalled_since_) {
            stalled_since_ = Clock::now();
        }
        last_active_ = Clock::now();
        return sent;
    });
    advance();
}

void Client::advance() {
    if (session_ && session_->is_finished()) {
        session_.reset();
        enter(Stage::flushing);
    }
    if (outbox_.has_overflowed()) {
        drop("it stopped reading");
    }
    if (stage_ > Stage::greeting && !session_) {
        give_up_place();
    }
    if (stage_ == Stage::flushing && !session_ && outbox_.is_empty()) {
        enter(Stage::lingering);
    }
    if (stage_ == Stage::lingering && has_input_ended_) {
        enter(Stage::closed);
    }
}

void Client::tick() {
    const Clock::time_point now = Clock::now();
    const bool is_idle =
        stage_ == Stage::greeting || (stage_ == Stage::serving && session_->inbox().is_idle());
    if (stalled_since_ && now - *stalled_since_ > longest_stall) {
        drop("it stopped reading");
    } else if (stage_ == Stage::lingering && now - stage_began_ > time_to_linger) {
        enter(Stage::closed);
    } else if (stage_ == Stage::greeting && settings_.token && now - stage_began_ > time_to_authenticate) {
        dismiss(fail(errors::bad_token, "no token came within {} seconds", time_to_authenticate.count()));
    } else if (is_idle && settings_.idle_timeout && now - last_active_ > *settings_.idle_timeout) {
        dismiss(fail(errors::idle_timeout, "nothing was sent for {} s", settings_.idle_timeout->count()));
    }
}

void Client::dismiss(const Error& error) {
    settings_.log.write(LogLevel::warning, fmt::format("{} dismissed: {}", name_, error.message));
    outbox_.complain(error);
    shut_down();
}

void Client::evict() {
    if (stage_ == Stage::greeting) {
        dismiss(fail(errors::too_many_clients, "no token came, and a newer connection needs the room"));
    }
}

void Client::shut_down() {
    if (session_) {
        session_->inbox().interrupt();
    }
    enter(Stage::flushing);
}

void Client::drop(std::string_view why) {
    if (stage_ < Stage::lingering) {
        settings_.log.write(LogLevel::warning, fmt::format("{} dropped: {}", name_, why));
    }
    outbox_.discard();
    if (session_) {
        session_->inbox().abandon();
    }
    enter(Stage::closed);
}

bool Client::wants_input() const {
    if (has_input_ended_ || is_closed()) {
        return false;
    }
    return stage_ != Stage::serving || (!session_->inbox().is_full() && !outbox_.is_backed_up());
}

/// Stages only go forwards.
void Client::enter(Stage stage) {
    if (stage > stage_) {
        stage_ = stage;
        stage_began_ = Clock::now();
        if (stage == Stage::closed) {
            settings_.log.write(LogLevel::info, name_ + " closed");
        }
    }
}

}  // namespace parlour::engine
