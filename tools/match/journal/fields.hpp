#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

// Typed fields of a line of JSON. A missing or unfit one throws, with a sentence that names it.
namespace parlour::match {

/// Not `ordered_json`, which searches keys one by one, and whose copies overflow the stack on deep nesting.
using Parsed = nlohmann::json;

/// Whether the value is exactly a `T`. The library itself would read 2.5, `true` or 2^32 + 2 as an `int`.
template <typename T>
bool holds(const Parsed& value) {
    if constexpr (std::same_as<T, bool>) {
        return value.is_boolean();
    } else if constexpr (std::integral<T>) {
        if (value.is_number_float()) {
            // Some programs write 2.0 for 2. Above this it may have been rounded.
            constexpr double most_exact = 0x1p53;
            const double number = value.get<double>();
            return std::abs(number) < most_exact && number == std::trunc(number) &&
                   std::in_range<T>(static_cast<std::int64_t>(number));
        }
        return value.is_number_unsigned()
                   ? std::in_range<T>(value.get<std::uint64_t>())
                   : value.is_number_integer() && std::in_range<T>(value.get<std::int64_t>());
    } else if constexpr (std::floating_point<T>) {
        return value.is_number();
    } else if constexpr (std::same_as<T, std::string>) {
        return value.is_string();
    } else if constexpr (requires { typename T::mapped_type; }) {
        return value.is_object() && std::all_of(value.begin(), value.end(), holds<typename T::mapped_type>);
    } else {
        return value.is_array() && std::all_of(value.begin(), value.end(), holds<typename T::value_type>);
    }
}

inline const Parsed& member(const Parsed& object, const char* key) {
    if (!object.contains(key)) {
        throw std::invalid_argument(fmt::format("\"{}\" is missing", key));
    }
    return object.at(key);
}

template <typename T>
T field(const Parsed& object, const char* key) {
    const Parsed& value = member(object, key);
    if (!holds<T>(value)) {
        throw std::invalid_argument(fmt::format("\"{}\" has a value of the wrong kind or size", key));
    }
    return value.get<T>();
}

template <typename T>
std::optional<T> optional_field(const Parsed& object, const char* key) {
    return object.contains(key) ? std::optional(field<T>(object, key)) : std::nullopt;
}

}  // namespace parlour::match
