#pragma once

#include <string>
#include <string_view>

#include "protocol/link/link.hpp"
#include "tools/match/engines/halt.hpp"
#include "tools/match/engines/log.hpp"
#include "tools/match/plan/entrant.hpp"

namespace parlour::match {

using protocol::Deadline;

/// What all the engines of a run share.
struct EngineContext {
    Log& log;
    const Halt& halt;
};

/// The lines between the referee and one engine.
class Conversation {
public:
    static Result<Conversation> open(const Entrant& entrant, EngineContext context);

    /// Held back until the next `hear`, so that a position and its `go` cost one write.
    void say(std::string_view line);
    template <typename Command>
    void tell(const Command& command) {
        say(protocol::to_line(command));
    }

    /// The next line, valid until the next call; or the error `crash`, `hang` or `halted`.
    Result<std::string_view> hear(Deadline deadline);
    /// Skips lines up to one that starts with this word.
    Result<void> await(std::string_view word, Deadline deadline);

    /// Sends what was held back, and then the end of input.
    void hang_up();
    /// Whether it ends, or closes its connection, in time.
    bool ends_by(Deadline deadline);

    /// Its last line and the end of its standard error, as a clause to follow an error.
    std::string last_words() const;

private:
    Conversation(protocol::Link link, std::string label, EngineContext context)
        : link_(std::move(link)), label_(std::move(label)), context_(context) {}

    protocol::LinkStatus flush(Deadline deadline);
    Error explain(protocol::LinkStatus status);

    protocol::Link link_;
    std::string label_;
    EngineContext context_;
    std::string unsaid_;
    std::string last_line_;
    int late_lines_ = 0;
};

}  // namespace parlour::match
