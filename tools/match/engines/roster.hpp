#pragma once

#include <cstddef>
#include <map>
#include <utility>

#include "tools/match/engines/engine.hpp"
#include "tools/match/plan/plan.hpp"

namespace parlour::match {

/// The engines of one game at a time. Each is started when it is first needed, and then stays running.
class Roster {
public:
    struct Key {
        std::size_t entrant = 0;
        /// An entrant in several seats of a game has a session for each.
        std::size_t session = 0;

        friend auto operator<=>(Key, Key) = default;
    };

    Roster(const Plan& plan, EngineContext context) : plan_(plan), context_(context) {}
    Roster(Roster&&) = default;
    /// Says `quit`, and gives the engines a moment to go by themselves.
    ~Roster();

    Result<Engine*> get(Key key);
    /// To those of an entrant's sessions that are running. One that fails is dismissed, so that the next
    /// `get` starts it afresh, and names the fault if it recurs.
    void send_options(std::size_t entrant, const std::vector<EngineOption>& options);
    /// Says `quit`, so that the next `get` starts it afresh.
    void quit(Key key);
    /// Kills it, so that nothing it had yet to say is heard in another game.
    void dismiss(Key key) { engines_.erase(key); }

private:
    const Plan& plan_;
    EngineContext context_;
    std::map<Key, Engine> engines_;
};

}  // namespace parlour::match
