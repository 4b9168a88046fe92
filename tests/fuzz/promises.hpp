#pragma once

#include <stdexcept>
#include <string>

#include "base/result.hpp"
#include "base/text.hpp"

namespace parlour::fuzz {

inline void require(bool is_kept, const std::string& promise) {
    if (!is_kept) {
        throw std::logic_error(promise);
    }
}

/// Whether it has a value. Otherwise its error must be fit for a terminal.
template <typename T>
bool is_accepted(const Result<T>& result) {
    if (!result) {
        const std::string& message = result.error().message;
        require(!message.empty() && message == printable(message), "an error is one printable line");
    }
    return static_cast<bool>(result);
}

}  // namespace parlour::fuzz
