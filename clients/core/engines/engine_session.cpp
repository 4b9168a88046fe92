#include "clients/core/engines/engine_session.hpp"

#include <thread>

#include "base/text.hpp"

namespace parlour::core {
namespace {

using namespace std::chrono_literals;

bool is_done(const protocol::Reply& reply, protocol::Done word) {
    const auto* const done = std::get_if<protocol::Done>(&reply);
    return done != nullptr && *done == word;
}

/// A child starts at once. A connection may take seconds, so it is made on a thread that nothing waits for.
std::future<Result<protocol::Link>> open_link(const protocol::Endpoint& engine) {
    std::packaged_task<Result<protocol::Link>()> task(
        [engine] { return protocol::Link::open(engine, protocol::after(5s)); });
    auto link = task.get_future();
    if (engine.address) {
        std::thread(std::move(task)).detach();
    } else {
        task();
    }
    return link;
}

}  // namespace

EngineSession::EngineSession(const protocol::Endpoint& engine, std::vector<protocol::SetOption> settings)
    : name_(engine.address ? "the engine at " + engine.address->text()
                           : "the engine " + quote(engine.program.command)),
      settings_(std::move(settings)),
      opening_(open_link(engine)) {}

Result<std::optional<protocol::Reply>> EngineSession::receive(Milliseconds now) {
    if (const auto linked = take_link(); !linked) {
        return linked.error();
    }
    const protocol::Received received =
        link_ ? link_->receive(protocol::at_once) : protocol::Received{protocol::LinkStatus::timed_out};
    if (const auto closing =
            received.status == protocol::LinkStatus::closed ? explain_closing(now) : std::nullopt) {
        return *closing;
    }
    if (!received) {
        return {std::nullopt};
    }
    protocol::Reply reply = protocol::parse_reply(received.line);
    if (!account_for(reply)) {
        return {protocol::FreeText{}};
    }
    if (const auto* const complaint = std::get_if<protocol::Complaint>(&reply)) {
        return failure("refused a command: " + printable(complaint->message));
    }
    if (!is_ready()) {
        greet(reply);
    }
    return {std::move(reply)};
}

void EngineSession::set_option(const std::string& name, const std::string& value) {
    if (has_option(name)) {
        send(to_line(protocol::SetOption{name, value}));
    }
}

void EngineSession::set_number(const std::string& name, std::int64_t value) {
    if (const protocol::OptionSpec* const option = greeting_.find_option(name)) {
        set_option(name, std::to_string(std::min(std::max(value, option->least.value_or(value)),
                                                 option->most.value_or(value))));
    }
}

void EngineSession::query(protocol::Topic topic) {
    send(to_line(protocol::Query{topic}) + '\n' + to_line(protocol::Word::isready));
    ++answers_due_;
}

void EngineSession::go(const protocol::Go& go) {
    send(to_line(go));
    ++answers_due_;
}

void EngineSession::abandon() {
    if (answers_due_ > answers_abandoned_) {
        send(to_line(protocol::Word::stop));
        answers_abandoned_ = answers_due_;
    }
}

Result<void> EngineSession::take_link() {
    if (stage_ != Stage::connecting || opening_.wait_for(0s) != std::future_status::ready) {
        return {};
    }
    auto opened = opening_.get();
    if (!opened) {
        return opened.error();
    }
    link_.emplace(*std::move(opened));
    stage_ = Stage::greeting;
    send(to_line(protocol::Hello{}));
    return {};
}

bool EngineSession::account_for(const protocol::Reply& reply) {
    // A warning is given once, so it is wanted whichever question brought it.
    const bool is_wanted = answers_abandoned_ == 0 || std::holds_alternative<protocol::Remark>(reply);
    if (std::holds_alternative<protocol::BestMove>(reply) || is_done(reply, protocol::Done::readyok)) {
        answers_due_ = std::max(answers_due_ - 1, 0);
        answers_abandoned_ = std::max(answers_abandoned_ - 1, 0);
    }
    return is_wanted;
}

void EngineSession::greet(const protocol::Reply& reply) {
    if (stage_ == Stage::preparing) {
        stage_ = is_done(reply, protocol::Done::readyok) ? Stage::ready : stage_;
        return;
    }
    greeting_.note(reply);
    if (is_done(reply, protocol::Done::uciok)) {
        for (const protocol::SetOption& setting : settings_) {
            set_option(setting.name, *setting.value);
        }
        clear_hash();
        send(to_line(protocol::Word::isready));
        stage_ = Stage::preparing;
    }
}

void EngineSession::send(const std::string& line) {
    // A pipe or a socket has room for far more than one question. A failure shows in the next `receive`, as
    // an end or as silence.
    link_->send(line, protocol::at_once);
}

std::optional<Error> EngineSession::explain_closing(Milliseconds now) {
    if (!link_->pid()) {
        return failure("closed the connection");
    }
    closed_at_ = closed_at_.value_or(now);
    const auto status = link_->wait_for_exit(protocol::at_once);
    if (!status && now - *closed_at_ < 200ms) {
        return std::nullopt;
    }
    const std::string tail = link_->error_tail();
    std::vector<std::string_view> said = split(tail, '\n');
    // A refused command line ends with advice, and the cause comes before it.
    std::erase_if(said, [](std::string_view line) { return line.empty() || line.ends_with("--help."); });
    return failure(fmt::format("{}{}", status ? status->text() : "closed its output",
                               said.empty() ? "" : fmt::format(", saying '{}'", printable(said.back()))));
}

}  // namespace parlour::core
