#include "tools/match/engines/roster.hpp"

namespace parlour::match {
namespace {

constexpr Milliseconds time_to_quit(500);

void say_quit(Engine& engine) {
    engine.conversation().tell(protocol::Word::quit);
    engine.conversation().hang_up();
}

}  // namespace

Roster::~Roster() {
    try {
        for (auto& [key, engine] : engines_) {
            say_quit(engine);
        }
        const Deadline deadline = protocol::after(time_to_quit);
        for (auto& [key, engine] : engines_) {
            engine.conversation().ends_by(deadline);
        }
    } catch (const std::bad_alloc&) {
        engines_.clear();
    }
}

void Roster::send_options(std::size_t entrant, const std::vector<EngineOption>& options) {
    for (auto each = engines_.begin(); each != engines_.end();) {
        const bool is_sound =
            each->first.entrant != entrant || static_cast<bool>(each->second.send_options(options));
        each = is_sound ? std::next(each) : engines_.erase(each);
    }
}

void Roster::quit(Key key) {
    if (auto entry = engines_.extract(key)) {
        say_quit(entry.mapped());
        entry.mapped().conversation().ends_by(protocol::after(time_to_quit));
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
