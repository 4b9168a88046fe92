#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::test {

/// Runs a shell command in which "$0" is the engine, and the programs are on the PATH. Returns its output and
/// errors, and then its status, with `;` between the lines.
inline std::string shell(const std::string& command, const std::filesystem::path& folder = {}) {
    auto link =
        must(protocol::Link::start({"sh",
                                    {"-c", "exec 2>&1; PATH=\"${0%/*}:$PATH\"; " + command + "; echo $?",
                                     PARLOUR_BIN_DIR "/parlour-engine"},
                                    folder}));
    std::vector<std::string> lines;
    while (const auto received = link.receive(protocol::in_good_time())) {
        lines.push_back(received.line);
    }
    return join(lines, ";");
}

/// To go in front of a command. A sanitizer reserves terabytes, so there it is left out.
inline const std::string memory_cap = is_sanitized ? "" : "ulimit -v 300000; ";

}  // namespace parlour::test
