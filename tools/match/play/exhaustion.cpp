#include "tools/match/play/exhaustion.hpp"

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <system_error>

namespace parlour::match {

Result<void> catch_exhaustion(const std::function<Result<void>()>& step) {
    try {
        return step();
    } catch (const std::bad_alloc&) {
        return fail(errors::exhausted, "there is not enough memory");
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::resource_unavailable_try_again) {
            throw;
        }
        return fail(errors::exhausted,
                    "cannot start a thread: there is not enough memory, or there are too many threads");
    }
}

void exit_cleanly_on_exhaustion() {
    static const std::terminate_handler abort_loudly = std::set_terminate([] {
        // With no memory for the exception itself there is none to inspect, and `errno` tells.
        bool is_exhausted = errno == ENOMEM;
        try {
            if (const std::exception_ptr thrown = std::current_exception()) {
                std::rethrow_exception(thrown);
            }
        } catch (const std::bad_alloc&) {
            is_exhausted = true;
        } catch (...) {
            is_exhausted = false;
        }
        if (is_exhausted) {
            static_cast<void>(std::fputs("parlour-match: there is not enough memory\n", stderr));
            std::_Exit(1);
        }
        abort_loudly();
    });
}

}  // namespace parlour::match
