#include <iostream>

#include "cli/tool.hpp"
#include "system/files.hpp"
#include "tools/train/command_line.hpp"

namespace parlour::train {
namespace {

Result<void> make(const Request& request) {
    // Tried first, so that a mistyped path costs no work.
    if (const auto trial = AtomicFile::create(request.output); !trial) {
        return trial.error();
    }
    const Workers workers{request.threads, [](std::string_view line) { std::cerr << line << '\n'; }};
    const Result<std::string> bytes = request.syllabus.make(request.product, workers);
    return bytes ? write_file(request.output, *bytes) : bytes.error();
}

Result<void> run(const std::vector<std::string>& words) {
    const Result<Request> request = read_command_line(words);
    if (!request) {
        return Error{errors::bad_argument, request.error().message};
    }
    std::cout << request->help;
    return request->help.empty() ? make(*request) : Result<void>();
}

}  // namespace
}  // namespace parlour::train

int main(int count, char** words) {
    return parlour::run_tool("parlour-train", {words + 1, words + count}, parlour::train::run);
}
