#include "cli/tool.hpp"

#include <exception>
#include <iostream>
#include <new>

#include "base/text.hpp"
#include "system/process.hpp"

namespace parlour {

int run_tool(std::string_view program, const std::vector<std::string>& words,
             Result<void> (*run)(const std::vector<std::string>& words)) {
    fill_closed_streams(ClosedOutput::is_discarded);
    try {
        const Result<void> done = run(words);
        if (done) {
            return 0;
        }
        std::cerr << program << ": " << done.error().message << '\n';
        if (done.error().code == errors::bad_argument) {
            std::cerr << "Try " << program << " --help.\n";
            return 2;
        }
    } catch (const std::bad_alloc&) {
        std::cerr << program << ": there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << program << ": " << printable(error.what()) << '\n';
    }
    return 1;
}

}  // namespace parlour
