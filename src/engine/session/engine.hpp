#pragma once

#include <memory>
#include <optional>

#include "engine/session/context.hpp"
#include "engine/session/go.hpp"
#include "engine/session/options.hpp"
#include "players/player.hpp"
#include "protocol/commands.hpp"

namespace parlour::engine {

/// A session's state, and what each command does to it, one command at a time.
class Engine {
public:
    Engine(SessionOptions options, const CommandContext& context);

    Load load_of(const protocol::Command& command) const;
    void execute(const protocol::Command& command);

private:
    void on(protocol::Word word);
    void on(const protocol::Hello& hello);
    void on(const protocol::NewGame& new_game);
    void on(const protocol::SetOption& option);
    void on(const protocol::SetPosition& position);
    void on(const protocol::Go& go);
    void on(const protocol::Perft& perft);
    void on(const protocol::Query& query);
    void on(const protocol::Auth& auth);
    void on(const protocol::Malformed& malformed);

    /// Leaves no position if it is refused.
    Result<void> set_position(const protocol::SetPosition& position);
    void start_game();

    CommandContext context_;
    /// The options as they stood at the first handshake, which is after a relay has sent its own.
    std::optional<SessionOptions> defaults_;
    SessionOptions options_;
    protocol::Dialect dialect_ = protocol::Dialect::uci;
    protocol::SetPosition position_;
    /// None while there is no position.
    std::unique_ptr<players::Player> player_;
    SessionHash hash_;
    SessionTables tables_;
};

}  // namespace parlour::engine
