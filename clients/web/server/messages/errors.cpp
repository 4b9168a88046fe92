#include "clients/web/server/messages/errors.hpp"

#include <iostream>

namespace parlour::web {

Error disk_fault(const Error& cause) {
    log_fault(cause.message);
    return fail(errors::not_saved, "the server could not use its disk, and its log says why");
}

void log_fault(std::string_view sentence) {
    std::cerr << fmt::format("parlour-web: {}\n", sentence);
}

}  // namespace parlour::web
