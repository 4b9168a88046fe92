#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "base/result.hpp"

namespace parlour::test {

/// The value of a result that must have one. Otherwise the test fails with the error's sentence.
template <typename T>
T must(Result<T> result) {  // NOLINT(performance-unnecessary-value-param): any value is moved out.
    if (!result) {
        throw std::runtime_error(std::string(result.error().code.name) + ": " + result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

/// The error's code, or `ok`.
template <typename T>
std::string code_of(const Result<T>& result) {
    return std::string(result ? "ok" : result.error().code.name);
}

}  // namespace parlour::test
