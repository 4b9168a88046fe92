#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include <fmt/core.h>

namespace parlour {

/// The word that programs match on, such as `must_feed`. Each module declares its own in `errors`.
struct ErrorCode {
    std::string_view name;

    friend constexpr bool operator==(ErrorCode, ErrorCode) = default;
};

/// Something a user can cause: a code for programs and a sentence for people.
struct Error {
    ErrorCode code;
    std::string message;

    /// The same error, with where it happened in front.
    Error within(std::string_view place) const { return {code, fmt::format("{}: {}", place, message)}; }
};

template <typename... Args>
Error fail(ErrorCode code, fmt::format_string<Args...> sentence, Args&&... args) {
    return {code, fmt::format(sentence, std::forward<Args>(args)...)};
}

/// A value, or the reason that there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }
    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

namespace errors {
inline constexpr ErrorCode bad_argument{"bad_argument"};
inline constexpr ErrorCode bad_file{"bad_file"};
inline constexpr ErrorCode bad_position{"bad_position"};
inline constexpr ErrorCode bad_value{"bad_value"};
}  // namespace errors

}  // namespace parlour
