#include "clients/terminal/play/engine_session.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "protocol/link/token.hpp"

namespace parlour::terminal {
namespace {

using namespace std::chrono_literals;

constexpr auto connecting_time = 5s;
constexpr auto greeting_time = 15s;
constexpr auto watch_interval = 5ms;
constexpr std::size_t most_table_faults = 1000;
constexpr std::size_t longest_table_fault = 8192;

bool is_done(const protocol::Reply& reply, protocol::Done word) {
    const auto* const done = std::get_if<protocol::Done>(&reply);
    return done != nullptr && *done == word;
}

/// An `info` line may have either figure without the other.
void note_progress(protocol::Info& progress, const std::optional<protocol::Reply>& reply) {
    if (const auto* const info = reply ? std::get_if<protocol::Info>(&*reply) : nullptr) {
        progress.depth = info->depth ? info->depth : progress.depth;
        progress.nodes = info->nodes ? info->nodes : progress.nodes;
    }
}

}  // namespace

Result<protocol::Endpoint> endpoint_of(const EngineOptions& options) {
    if (options.command && options.address) {
        return fail(errors::bad_argument, "give --engine or --connect, not both");
    }
    if (options.token_file && !options.address) {
        return fail(errors::bad_argument, "--token-file is for use with --connect");
    }
    protocol::Endpoint source;
    if (options.command) {
        const auto program = protocol::parse_program(*options.command);
        if (!program) {
            return program.error().within("--engine");
        }
        source.program = *program;
    }
    if (options.address) {
        const auto address = protocol::parse_address(*options.address);
        if (!address) {
            return address.error().within("--connect");
        }
        source.address = *address;
    }
    if (options.token_file) {
        const auto token = protocol::read_token_file(*options.token_file);
        if (!token) {
            return token.error();
        }
        source.token = *token;
    }
    return source;
}

std::string name_of(const protocol::Endpoint& engine) {
    return engine.address ? "the engine at " + engine.address->text()
                          : "the engine " + quote(engine.program.command);
}

Result<EngineSession> EngineSession::open(const protocol::Endpoint& source,
                                          const std::vector<protocol::SetOption>& settings,
                                          const Watcher& watcher) {
    auto link = protocol::Link::open(source, protocol::after(connecting_time));
    if (!link) {
        return link.error();
    }
    EngineSession session(*std::move(link));
    session.send(to_line(protocol::Hello{}));
    const auto take_greeting = [&](const protocol::Reply& reply) {
        session.greeting_.note(reply);
        return is_done(reply, protocol::Done::uciok);
    };
    auto ready = session.await(take_greeting, greeting_time, watcher);
    if (ready) {
        for (const protocol::SetOption& setting : settings) {
            session.set_option(setting.name, *setting.value);
        }
        session.send(to_line(protocol::NewGame{}));
        session.send(to_line(protocol::Word::isready));
        ready = session.await([](const auto& reply) { return is_done(reply, protocol::Done::readyok); },
                              greeting_time, watcher);
    }
    if (!ready) {
        return Error{ready.error().code, name_of(source) + " " + ready.error().message};
    }
    return session;
}

void EngineSession::set_option(const std::string& name, const std::string& value) {
    if (has_option(name)) {
        send(to_line(protocol::SetOption{name, value}));
    }
}

void EngineSession::search(const std::string& position, const protocol::Go& go) {
    stop();
    send(to_line(protocol::SetPosition::from(position)) + '\n' + to_line(go));
    is_searching_ = true;
}

void EngineSession::stop() {
    if (is_searching_) {
        send(to_line(protocol::Word::stop));
        is_searching_ = false;
        ++stopped_searches_;
    }
}

Result<std::optional<std::string>> EngineSession::table_value(const std::string& position,
                                                              const Watcher& watcher) {
    std::optional<std::string> value;
    // Only an engine of several games is likely to know the query, and `readyok` comes even if it does not.
    if (!has_option("Game")) {
        return value;
    }
    stop();
    send(join(std::array{to_line(protocol::SetPosition::from(position)),
                         to_line(protocol::Query{protocol::Topic::table}), to_line(protocol::Word::isready)},
              "\n"));
    const auto take = [&value](const protocol::Reply& reply) {
        if (const auto* const response = std::get_if<protocol::Response>(&reply);
            response != nullptr && response->text != "none") {
            value = printable(response->text);
        }
        return is_done(reply, protocol::Done::readyok);
    };
    if (const auto answered = await(take, greeting_time, watcher); !answered) {
        return answered.error();
    }
    return value;
}

Result<std::optional<protocol::Reply>> EngineSession::receive(protocol::Milliseconds limit) {
    const protocol::Received received = link_.receive(protocol::after(limit));
    if (received.status == protocol::LinkStatus::closed) {
        return explain_closing();
    }
    if (!received) {
        return {std::nullopt};
    }
    protocol::Reply reply = protocol::parse_reply(received.line);
    const bool ends_search = std::holds_alternative<protocol::BestMove>(reply);
    if (stopped_searches_ > 0) {
        stopped_searches_ -= ends_search ? 1 : 0;
        return {protocol::FreeText{}};
    }
    if (const auto* const complaint = std::get_if<protocol::Complaint>(&reply)) {
        return fail(errors::engine_failed, "refused a command: {}", printable(complaint->message));
    }
    if (const auto* const remark = std::get_if<protocol::Remark>(&reply);
        remark != nullptr && remark->text.ends_with(protocol::unused_file) &&
        table_faults_.size() < most_table_faults) {
        table_faults_.insert(printable(remark->text.substr(0, longest_table_fault)));
    }
    is_searching_ = is_searching_ && !ends_search;
    return {std::move(reply)};
}

Result<void> EngineSession::await(const std::function<bool(const protocol::Reply&)>& take,
                                  protocol::Milliseconds patience, const Watcher& watcher) {
    protocol::Info progress;
    using Clock = std::chrono::steady_clock;
    for (Clock::duration waited{0}; waited < patience;) {
        const Clock::time_point began = Clock::now();
        const auto reply = receive(watch_interval);
        if (!reply) {
            return reply.error();
        }
        if (*reply && take(**reply)) {
            return {};
        }
        note_progress(progress, *reply);
        if (!watcher(progress)) {
            return fail(errors::abandoned, "was not waited for");
        }
        // The clock runs on through Ctrl-Z, so no turn counts for more than it should have taken.
        waited += std::min<Clock::duration>(Clock::now() - began, watch_interval);
        if (is_searching_ && *reply && std::holds_alternative<protocol::Info>(**reply)) {
            waited = {};
        }
    }
    return fail(errors::engine_failed, "gave no answer in {} s", patience / 1s);
}

void EngineSession::send(const std::string& line) {
    // A failure shows in the next `receive`, as an end or as silence.
    link_.send(line, protocol::after(connecting_time));
}

Error EngineSession::explain_closing() {
    if (!link_.pid()) {
        return fail(errors::engine_failed, "closed the connection");
    }
    const auto status = link_.wait_for_exit(protocol::after(200ms));
    const std::string tail = link_.error_tail();
    return fail(errors::engine_failed, "{}{}", status ? status->text() : "closed its output",
                tail.empty() ? "" : ", saying " + quote(split(tail, '\n').back()));
}

}  // namespace parlour::terminal
