#include <algorithm>
#include <csignal>

#include "cli/tool.hpp"
#include "system/process.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/play/exhaustion.hpp"

namespace parlour::match {
namespace {

void prepare_process() {
    // A closed pipe or a file-size limit is then a failed write, which is reported.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // Each engine takes several descriptors.
    allow_all_descriptors();
    exit_cleanly_on_exhaustion();
}

/// fastchess's `--compliance ENGINE [ARGS]` is our `check`.
Result<void> run_compliance(const Words& program) {
    Words words{"-engine"};
    for (const std::string& word : program) {
        words.push_back((words.size() == 1 ? "cmd=" : "arg=") + word);
    }
    return run_check(words);
}

Result<void> run_command(const Words& words) {
    if (!words.empty() && (words[0] == "--compliance" || words[0] == "-compliance")) {
        return run_compliance({words.begin() + 1, words.end()});
    }
    const auto asks = [&words](const std::string& flag) {
        return std::ranges::count(words, '-' + flag) + std::ranges::count(words, "--" + flag) > 0;
    };
    const bool asks_version = asks("version") || asks("v");
    if (asks_version || asks("help") || asks("h")) {
        fmt::print("{}", asks_version ? std::string("parlour-match " PARLOUR_VERSION "\n") : usage());
        return {};
    }
    if (words.empty()) {
        return fail(errors::bad_argument, "no engines were given");
    }
    const Words rest(words.begin() + 1, words.end());
    if (words[0] == "report") {
        return run_report(rest);
    }
    if (words[0] == "check") {
        return run_check(rest);
    }
    if (words[0] == "tune") {
        return catch_exhaustion([&rest] { return run_tune(rest); });
    }
    auto job = words[0] == "calibrate" ? plan_calibration(rest) : plan_match(words);
    return job ? catch_exhaustion([&job] { return run_job(*std::move(job)); }) : job.error();
}

}  // namespace
}  // namespace parlour::match

int main(int argc, char** argv) {
    parlour::match::prepare_process();
    return parlour::run_tool("parlour-match", {argv + 1, argv + argc}, parlour::match::run_command);
}
