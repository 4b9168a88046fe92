#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "tests/support/scratch.hpp"
#include "tools/solve/command_line.hpp"
#include "tools/solve/runner.hpp"

namespace parlour::test {

inline Result<solve::Request> request_of(std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    return solve::read_command_line({words.begin(), words.end()});
}

/// Runs a solver's command, and returns what it said.
inline std::string solve_into(const std::filesystem::path& folder, std::string_view line) {
    const solve::Request request = must(request_of(line));
    std::string said;
    const Workers workers{request.threads,
                          [&said](std::string_view text) { said += fmt::format("{}\n", text); }};
    const Result<void> done = solve::run_steps(request.steps, {folder, workers}, request.memory);
    return done ? said : said + done.error().message;
}

/// A folder of small sets, which is made once and must not be changed.
inline const std::filesystem::path& small_sets() {
    static const Scratch folder;
    static const std::string said = solve_into(folder.path(), "merrills --men 8") +
                                    solve_into(folder.path(), "oware --seeds 11") +
                                    solve_into(folder.path(), "oware --seeds 11 --variant awari");
    return folder.path();
}

}  // namespace parlour::test
