#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "clients/core/state/clocks.hpp"
#include "protocol/greeting.hpp"
#include "protocol/link/link.hpp"
#include "protocol/replies.hpp"

namespace parlour::errors {
inline constexpr ErrorCode engine_failed{"engine_failed"};
}  // namespace parlour::errors

namespace parlour::core {

/// One conversation with an engine. No call waits: `receive` takes it a step on, if the engine has spoken.
class EngineSession {
public:
    /// Starts or connects. After the greeting it sets those of the options that the engine has.
    EngineSession(const protocol::Endpoint& engine, std::vector<protocol::SetOption> settings);

    /// The next reply, if one has come. A complaint is an error, and after any error the session is of no
    /// use.
    Result<std::optional<protocol::Reply>> receive(Milliseconds now);
    /// Until it is, only `receive` may be called.
    bool is_ready() const { return stage_ == Stage::ready; }

    bool has_option(std::string_view name) const { return greeting_.find_option(name) != nullptr; }
    /// Does nothing if the engine has no such option.
    void set_option(const std::string& name, const std::string& value);
    /// The same, with the nearest number that the option takes.
    void set_number(const std::string& name, std::int64_t value);
    void clear_hash() { send(to_line(protocol::NewGame{})); }
    void set_position(const std::string& position) { send(to_line(protocol::SetPosition::from(position))); }
    /// Any `response` is followed by `readyok`, which comes even from an engine that does not know the query.
    void query(protocol::Topic topic);
    void go(const protocol::Go& go);
    /// Nothing more is heard of what has been asked.
    void abandon();

    /// An error with the engine's name in front.
    Error failure(std::string_view deed) const { return fail(errors::engine_failed, "{} {}", name_, deed); }
    std::vector<int> descriptors() const { return link_ ? link_->descriptors() : std::vector<int>(); }

private:
    enum class Stage : std::uint8_t { connecting, greeting, preparing, ready };

    Result<void> take_link();
    /// Says whether the reply was one that is still wanted.
    bool account_for(const protocol::Reply& reply);
    void greet(const protocol::Reply& reply);
    void send(const std::string& line);
    /// None while a child that has closed its output may yet say how it ended.
    std::optional<Error> explain_closing(Milliseconds now);

    std::string name_;
    std::vector<protocol::SetOption> settings_;
    std::future<Result<protocol::Link>> opening_;
    std::optional<protocol::Link> link_;
    Stage stage_ = Stage::connecting;
    protocol::Greeting greeting_;
    /// The `bestmove` and `readyok` lines that are yet to come, and how many of those are no longer wanted.
    int answers_due_ = 0;
    int answers_abandoned_ = 0;
    std::optional<Milliseconds> closed_at_;
};

}  // namespace parlour::core
