#include "tools/match/engines/conversation.hpp"

#include "base/text.hpp"
#include "tools/match/engines/faults.hpp"

namespace parlour::match {

using protocol::Link;
using protocol::LinkStatus;

Result<Conversation> Conversation::open(const Entrant& entrant, EngineContext context) {
    const auto log_error = [&log = context.log, label = entrant.label()](std::string_view line) {
        log.write(label, "stderr:", line);
    };
    auto link = Link::open(entrant.endpoint, protocol::after(entrant.limits.timeout), log_error);
    if (!link) {
        return link.error();
    }
    link->wake_on(context.halt.descriptor());
    return Conversation(*std::move(link), entrant.label(), context);
}

void Conversation::say(std::string_view line) {
    if (context_.log.has_dialogue()) {
        context_.log.write(label_, "<", line);
    }
    unsaid_ += unsaid_.empty() ? "" : "\n";
    unsaid_ += line;
}

LinkStatus Conversation::flush(Deadline deadline) {
    const LinkStatus status = unsaid_.empty() ? LinkStatus::ok : link_.send(unsaid_, deadline);
    unsaid_.clear();
    return status;
}

Result<std::string_view> Conversation::hear(Deadline deadline) {
    // Lines that arrived while this process was slow still count after the deadline, but only so many of
    // them.
    constexpr int most_late_lines = 1000;
    late_lines_ = protocol::has_passed(deadline) ? late_lines_ + 1 : 0;
    if (late_lines_ > most_late_lines || context_.halt.is_requested() ||
        flush(deadline) == LinkStatus::timed_out) {
        return explain(LinkStatus::timed_out);
    }
    protocol::Received received = link_.receive(deadline);
    if (!received) {
        return explain(received.status);
    }
    last_line_ = std::move(received.line);
    if (context_.log.has_dialogue()) {
        context_.log.write(label_, ">", last_line_);
    }
    return std::string_view(last_line_);
}

Result<void> Conversation::await(std::string_view word, Deadline deadline) {
    for (;;) {
        const auto line = hear(deadline);
        if (!line) {
            return line.error().within(fmt::format("waiting for {}", word));
        }
        if (first_word(*line) == word) {
            return {};
        }
    }
}

Error Conversation::explain(LinkStatus status) {
    // Slurm signals every process of a job, so an engine that dies just before our own signal has not
    // crashed.
    const Milliseconds doubt(status == LinkStatus::closed ? 50 : 0);
    if (context_.halt.comes_within(doubt)) {
        return fail(errors::halted, "stopped");
    }
    if (status == LinkStatus::timed_out) {
        return fail(errors::hang, "it did not answer in time");
    }
    if (!link_.pid()) {
        return fail(errors::crash, "it closed the connection");
    }
    const auto exit = link_.wait_for_exit(protocol::after(Milliseconds(500)));
    return fail(errors::crash, "it {}", exit ? exit->text() : "closed its output");
}

void Conversation::hang_up() {
    flush(protocol::at_once);
    link_.close_input();
}

bool Conversation::ends_by(Deadline deadline) {
    flush(deadline);
    while (!protocol::has_passed(deadline)) {
        if (const auto received = link_.receive(deadline); !received) {
            return received.status == LinkStatus::closed && (!link_.pid() || link_.wait_for_exit(deadline));
        }
    }
    return false;
}

std::string Conversation::last_words() const {
    constexpr std::size_t longest = 300;
    std::string words;
    if (!last_line_.empty()) {
        words += fmt::format("; its last line was '{}'", printable(last_line_.substr(0, longest)));
    }
    if (const std::string tail = link_.error_tail(); !tail.empty()) {
        const std::string lines = join(split(tail, '\n'), " | ");
        words += fmt::format("; its standard error ended '{}'",
                             printable(lines.substr(lines.size() - std::min(lines.size(), longest))));
    }
    return words;
}

}  // namespace parlour::match
