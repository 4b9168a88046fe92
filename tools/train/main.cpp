#include <iostream>

#include "cli/tool.hpp"
#include "tools/train/command_line.hpp"

namespace parlour::train {
namespace {

Result<void> run(const std::vector<std::string>& words) {
    const Result<Request> request = read_command_line(words);
    if (!request) {
        return Error{errors::bad_argument, request.error().message};
    }
    if (!request->help.empty()) {
        std::cout << request->help;
        return {};
    }
    const Workers workers{request->threads, [](std::string_view line) { std::cerr << line << '\n'; }};
    return request->recipe.write(request->product, request->output, workers);
}

}  // namespace
}  // namespace parlour::train

int main(int count, char** words) {
    return parlour::run_tool("parlour-train", {words + 1, words + count}, parlour::train::run);
}
