#include <iostream>

#include "base/files.hpp"
#include "base/flags.hpp"
#include "tools/train/command_line.hpp"
#include "tools/train/dominoes_policy.hpp"

namespace parlour::train {
namespace {

Result<void> make(const Request& request) {
    // Tried first, so that a mistyped path costs no work.
    if (const auto trial = AtomicFile::create(request.output); !trial) {
        return trial.error();
    }
    const Crew crew{request.threads, [](std::string_view line) { std::cerr << line << '\n'; }};
    if (request.product == Request::Product::policy) {
        return write_file(request.output, dominoes::fit_policies(request.policy_hands, crew.report));
    }
    const Syllabus& syllabus = request.syllabus;
    const Result<std::string> bytes = request.product == Request::Product::book
                                          ? syllabus.write_book(syllabus.book_order, crew)
                                          : syllabus.train_network(syllabus.course, crew);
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
