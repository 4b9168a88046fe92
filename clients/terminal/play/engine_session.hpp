#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "clients/terminal/options.hpp"
#include "protocol/greeting.hpp"
#include "protocol/link/link.hpp"
#include "protocol/replies.hpp"

namespace parlour::errors {
inline constexpr ErrorCode engine_failed{"engine_failed"};
/// The player would not wait for the engine.
inline constexpr ErrorCode abandoned{"abandoned"};
}  // namespace parlour::errors

namespace parlour::terminal {

Result<protocol::Endpoint> endpoint_of(const EngineOptions& options);
/// For messages.
std::string name_of(const protocol::Endpoint& engine);

/// Called every few milliseconds while an engine is waited for, with the latest on its search. False gives
/// up.
using Watcher = std::function<bool(const protocol::Info& progress)>;

/// One conversation with an engine.
class EngineSession {
public:
    /// Greets the engine, and sets those of the options that it has.
    static Result<EngineSession> open(const protocol::Endpoint& source,
                                      const std::vector<protocol::SetOption>& settings,
                                      const Watcher& watcher);

    bool has_option(std::string_view name) const { return greeting_.find_option(name) != nullptr; }
    void set_option(const std::string& name, const std::string& value);
    /// Stops any search that is running, and starts another.
    void search(const std::string& position, const protocol::Go& go);
    /// Nothing more is heard of the search.
    void stop();
    bool is_searching() const { return is_searching_; }

    /// What the engine's endgame tables say of a position, if it has any that do. Stops any search.
    Result<std::optional<std::string>> table_value(const std::string& position, const Watcher& watcher);

    /// What it has said of bad table files.
    const std::set<std::string>& table_faults() const { return table_faults_; }

    /// The next reply, if one comes in time. An engine's complaint is an error.
    Result<std::optional<protocol::Reply>> receive(protocol::Milliseconds limit);
    /// Hands replies to `take` until it says that the last has come. An engine must not go longer than
    /// `patience` without news of its search.
    Result<void> await(const std::function<bool(const protocol::Reply&)>& take,
                       protocol::Milliseconds patience, const Watcher& watcher);

private:
    explicit EngineSession(protocol::Link link) : link_(std::move(link)) {}

    void send(const std::string& line);
    Error explain_closing();

    protocol::Link link_;
    protocol::Greeting greeting_;
    std::set<std::string> table_faults_;
    bool is_searching_ = false;
    /// Searches that were stopped, and whose `bestmove` is yet to come.
    int stopped_searches_ = 0;
};

}  // namespace parlour::terminal
