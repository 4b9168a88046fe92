#include "cli/tool.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <mutex>
#include <new>
#include <system_error>

#include "base/text.hpp"
#include "system/descriptor.hpp"
#include "system/process.hpp"

namespace parlour {
namespace {

/// Prints the exception that is being handled. For a lack of memory or threads it allocates nothing.
void explain_exception(std::string_view program) {
    std::cerr << program << ": ";
    try {
        throw;
    } catch (const std::bad_alloc&) {
        std::cerr << "there is not enough memory\n";
    } catch (const std::exception& error) {
        // This is how `std::thread` says that it got no stack, or met the limit on threads.
        const auto* const system = dynamic_cast<const std::system_error*>(&error);
        if (system != nullptr && system->code() == std::errc::resource_unavailable_try_again) {
            std::cerr << "cannot start a thread: there is not enough memory, or too many threads\n";
        } else {
            std::cerr << printable(error.what()) << '\n';
        }
    }
}

/// Where an exception ends up if it leaves a thread. Other threads are still running, so nothing is
/// destroyed.
[[noreturn]] void end_on_exception() {
    if (!std::current_exception()) {
        std::abort();
    }
    // Memory runs out for all threads at once, and one message is enough.
    static std::recursive_mutex first;
    first.lock();
    explain_exception(program_invocation_short_name);
    std::_Exit(1);
}

Result<void> flush_standard_output() {
    if (std::fflush(stdout) != 0) {
        return fail(errors::bad_file, "cannot write to standard output: {}", system_message(errno));
    }
    return std::ferror(stdout) == 0 ? Result<void>()
                                    : fail(errors::bad_file, "cannot write to standard output");
}

}  // namespace

int run_tool(std::string_view program, const std::vector<std::string>& words,
             Result<void> (*run)(const std::vector<std::string>& words)) {
    fill_closed_streams(ClosedOutput::is_discarded);
    // A child does not inherit this: `protocol::Link` starts each with every signal at its default.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    std::set_terminate(end_on_exception);
    try {
        Result<void> done = run(words);
        done = done ? flush_standard_output() : done;
        if (done) {
            return 0;
        }
        std::cerr << program << ": " << done.error().message << '\n';
        if (done.error().code == errors::bad_argument) {
            std::cerr << "Try " << program << " --help.\n";
            return 2;
        }
    } catch (const std::exception&) {
        explain_exception(program);
    }
    return 1;
}

}  // namespace parlour
