#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/link/link.hpp"
#include "protocol/replies.hpp"

namespace parlour::test {

using Lines = std::vector<std::string>;

/// The answer to one `go`.
struct Answer {
    Lines lines;
    protocol::BestMove best;
    /// The last `info` line that had a pv.
    protocol::Info info;
};

/// A talk with the real engine. It throws at a blank line, a trailing space or a long silence.
class Conversation {
public:
    static Conversation start(const std::vector<std::string>& arguments = {});
    static Conversation connect(const protocol::Address& address,
                                const std::optional<std::string>& token = {});

    /// Through a shell, which first runs `preamble`.
    static Conversation start_after(const std::string& preamble, const std::vector<std::string>& arguments);

    void say(std::string_view lines);
    std::string next();
    /// Up to and including the first line that starts like this.
    Lines until(std::string_view start);
    /// All that comes before the engine closes its side.
    Lines rest();
    Answer answer();
    Answer ask(std::string_view lines);
    /// All that comes before the answer to an `isready`.
    Lines sync();
    /// Waits for a child to exit. 128 and up is a signal.
    int exit_code();

    protocol::Link& link() { return link_; }

private:
    explicit Conversation(protocol::Link link) : link_(std::move(link)) {}

    std::optional<std::string> receive();

    protocol::Link link_;
};

/// A daemon on a free loopback port.
struct Daemon {
    explicit Daemon(std::vector<std::string> arguments = {}, const std::string& preamble = "");

    Conversation connect(const std::optional<std::string>& token = {}) const {
        return Conversation::connect(address, token);
    }

    Conversation process;
    protocol::Address address;
};

std::size_t count_starting(const Lines& lines, std::string_view start);

}  // namespace parlour::test
