#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/greeting.hpp"
#include "tools/match/engines/adapter.hpp"
#include "tools/match/plan/tournament.hpp"

namespace parlour::match {

/// One running session of an entrant, which must outlive it.
class Engine {
public:
    /// Starts it or connects to it, greets it and sets its options. A failure names the engine and gives its
    /// last output.
    static Result<Engine> start(const Entrant& entrant, const Tournament& tournament, EngineContext context);

    /// Fails if the engine objects before `readyok`.
    Result<void> send_options(const std::vector<EngineOption>& options);
    /// Ends with `isready`, so that nothing said in an earlier game is heard in this one.
    Result<void> new_game(Seat seat, const std::string& seed);
    Result<Answer> ask(Question question);

    /// Its `id name`.
    const std::string& own_name() const { return greeting_.name(); }
    bool advertises(std::string_view option) const { return greeting_.find_option(option) != nullptr; }
    /// Whether it has levels but is at none of them, so that a bare `go` would never end.
    bool is_at_full_strength() const;
    /// What the entrant's options set it to, or else what the engine advertises. None if neither has it.
    std::optional<std::string> option_value(std::string_view name) const;
    /// Empty if it is to use no endgame tables, and none if it has no such option.
    std::optional<std::string> table_path() const;
    Conversation& conversation() { return conversation_; }

private:
    Engine(const Entrant& entrant, Conversation conversation)
        : entrant_(&entrant), adapter_(&adapter_for(entrant.proto)), conversation_(std::move(conversation)) {}

    Result<void> greet(std::string_view variant);
    /// Refuses an engine that cannot be told the rules, and so would play by others.
    Result<void> check_takes(const RuleSet& rules) const;
    std::vector<EngineOption> settings_for(const RuleSet& rules) const;
    Deadline deadline_for(std::optional<Milliseconds> HandshakeTimeouts::*step) const {
        return protocol::after((entrant_->limits.handshake.*step).value_or(entrant_->limits.timeout));
    }

    const Entrant* entrant_;
    const EngineAdapter* adapter_;
    Conversation conversation_;
    protocol::Greeting greeting_;
    /// False if its `Variant` option lists choices, and the match's is not among them.
    bool may_offer_variant_ = true;
};

}  // namespace parlour::match
