#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>
#include <termios.h>

#include "protocol/link/child.hpp"
#include "system/descriptor.hpp"

namespace parlour::bench {

/// A program on a terminal of its own, as a player would run it. Destroying it kills the program.
class PseudoTerminal {
public:
    /// `command` is a path and its arguments. `environment` is all that the program gets, as `NAME=value`.
    PseudoTerminal(std::vector<std::string> command, std::vector<std::string> environment, int width,
                   int height);
    ~PseudoTerminal();
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    pid_t pid() const { return pid_; }
    void type(std::string_view keys) const;
    void resize(int width, int height) const;
    /// What the program has written, as soon as there is any; or nothing, once the time is up.
    std::string read(std::chrono::milliseconds limit) const;
    /// None while it runs.
    std::optional<protocol::ExitStatus> exit_status();
    /// Whether echo and line editing are as they were before the program began.
    bool has_first_modes() const;

private:
    Descriptor outer_;
    Descriptor inner_;
    termios first_modes_{};
    pid_t pid_ = 0;
    std::optional<protocol::ExitStatus> status_;
};

}  // namespace parlour::bench
