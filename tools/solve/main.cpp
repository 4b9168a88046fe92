#include <iostream>

#include "cli/tool.hpp"
#include "tools/solve/command_line.hpp"
#include "tools/solve/runner.hpp"

namespace parlour::solve {
namespace {

Result<void> run(const std::vector<std::string>& words) {
    const Result<Request> request = read_command_line(words);
    if (!request) {
        return Error{errors::bad_argument, request.error().message};
    }
    const Workspace workspace{request->folder,
                              {request->threads, [](std::string_view line) { std::cerr << line << '\n'; }}};
    switch (request->action) {
    case Request::Action::solve:
        return run_steps(request->steps, workspace, request->memory);
    case Request::Action::verify:
        return verify(workspace, request->sampling, std::cout);
    case Request::Action::stats:
        return print_statistics(workspace, std::cout);
    case Request::Action::print:
        break;
    }
    std::cout << request->text;
    return {};
}

}  // namespace
}  // namespace parlour::solve

int main(int count, char** words) {
    return parlour::run_tool("parlour-solve", {words + 1, words + count}, parlour::solve::run);
}
