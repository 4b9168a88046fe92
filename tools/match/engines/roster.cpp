#include "tools/match/engines/roster.hpp"

namespace parlour::match {

Roster::~Roster() {
    for (auto& [key, engine] : engines_) {
        engine.conversation().tell(protocol::Word::quit);
        engine.conversation().hang_up();
    }
    const Deadline deadline = protocol::after(Milliseconds(500));
    for (auto& [key, engine] : engines_) {
        engine.conversation().ends_by(deadline);
    }
}

Result<Engine*> Roster::get(Key key) {
    auto found = engines_.find(key);
    if (found == engines_.end()) {
        auto engine = Engine::start(plan_.entrants[key.entrant], plan_.tournament, context_);
        if (!engine) {
            return engine.error();
        }
        found = engines_.emplace(key, *std::move(engine)).first;
    }
    return &found->second;
}

}  // namespace parlour::match
