#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/link/link.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::test {

/// How a run of `parlour-match` ended.
struct Ending {
    protocol::ExitStatus status;
    std::string output;
    std::string errors;
};

/// A run that has been started.
class Running {
public:
    explicit Running(const protocol::Program& program);
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() = default;

    pid_t pid() const { return link_.pid().value(); }
    std::string next_line();
    Ending wait();

private:
    Ending ending_;
    protocol::Link link_;
};

/// A test's folder, in which it runs the tool as a user would.
class Workplace {
public:
    /// The line is cut into words as by a shell. `MOCK` in it stands for `cmd=` and the mock engine's path.
    protocol::Program command(std::string_view line) const;
    Ending run(std::string_view line) const { return Running(command(line)).wait(); }
    /// Runs it from a shell script, in which `"$@"` is the command.
    Ending run_in_shell(const std::string& script, std::string_view line) const;
    /// Runs it with `-json`, requires success, and gives the report's values by their paths:
    /// `/pairings/0/wins`.
    std::map<std::string, std::string> report_of(const std::string& line) const;

    /// Empty if it is not there.
    std::string read(std::string_view file) const;

    Scratch folder;
};

std::string program_path(std::string_view name);
int occurrences(std::string_view text, std::string_view part);
inline bool contains(std::string_view text, std::string_view part) {
    return occurrences(text, part) > 0;
}

}  // namespace parlour::test
