#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/link/link.hpp"

namespace parlour::bench {

/// The user's endgame tables would change what is measured.
inline constexpr const char* without_tables = "--option=TablePath=";

/// An engine under measurement. An error from it, or a minute's silence, throws.
class DrivenEngine {
public:
    /// From a command line, as a user would give it.
    static DrivenEngine start(std::string_view command_line,
                              const std::vector<std::string>& more_arguments = {});
    explicit DrivenEngine(protocol::Link link) : link_(std::move(link)) {}

    void send(std::string_view lines);
    /// The next line that has this word in it.
    std::string read_until(std::string_view word);
    void wait_until_ready();
    /// Of one that was started with `--listen`.
    protocol::Address read_address();
    bool ends_within(std::chrono::milliseconds time) {
        return link_.wait_for_exit(protocol::after(time)).has_value();
    }

    /// The last node count that it printed.
    std::int64_t nodes() const { return nodes_; }
    pid_t pid() const { return link_.pid().value(); }

private:
    protocol::Link link_;
    std::int64_t nodes_ = 0;
};

}  // namespace parlour::bench
