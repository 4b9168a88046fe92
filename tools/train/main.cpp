#include <exception>
#include <iostream>

#include "base/files.hpp"
#include "tools/train/command_line.hpp"

namespace parlour::train {
namespace {

Result<void> make(const Request& request) {
    // Tried first, so that a mistyped path costs no work.
    if (const auto trial = AtomicFile::create(request.output); !trial) {
        return trial.error();
    }
    const Crew crew{request.threads, [](std::string_view line) { std::cerr << line << '\n'; }};
    const Syllabus& syllabus = request.syllabus;
    const Result<std::string> bytes = request.product == Request::Product::book
                                          ? syllabus.write_book(syllabus.book_order, crew)
                                          : syllabus.train_network(syllabus.course, crew);
    return bytes ? write_file(request.output, *bytes) : bytes.error();
}

int run(const std::vector<std::string>& words) {
    const Result<Request> request = read_command_line(words);
    if (!request) {
        std::cerr << "parlour-train: " << request.error().message << "\nTry parlour-train --help.\n";
        return 2;
    }
    if (!request->help.empty()) {
        std::cout << request->help;
    } else if (const Result<void> made = make(*request); !made) {
        std::cerr << "parlour-train: " << made.error().message << '\n';
        return 1;
    }
    return 0;
}

}  // namespace
}  // namespace parlour::train

int main(int count, char** words) {
    try {
        return parlour::train::run({words + 1, words + count});
    } catch (const std::exception& error) {
        std::cerr << "parlour-train: " << error.what() << '\n';
        return 1;
    }
}
