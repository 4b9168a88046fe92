#pragma once

#include <charconv>
#include <chrono>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"

namespace parlour {

/// Keeps the first thing wrong with a command line, so that the rest can be read without a check at each
/// step.
class Objections {
public:
    template <typename... Args>
    void raise(fmt::format_string<Args...> sentence, Args&&... args) {
        if (status_) {
            status_ = fail(errors::bad_argument, sentence, std::forward<Args>(args)...);
        }
    }

    /// Gives the result's value, or raises its error.
    template <typename T>
    std::optional<T> accept(Result<T> result) {
        if (!result) {
            raise("{}", result.error().message);
            return std::nullopt;
        }
        return *std::move(result);
    }

    const Result<void>& status() const { return status_; }

private:
    Result<void> status_;
};

/// What was given for one flag or key, if anything. A conversion that fails raises an objection, and gives
/// nothing.
class FlagValue {
public:
    FlagValue(std::string label, std::optional<std::string> text, Objections& objections)
        : label_(std::move(label)), text_(std::move(text)), objections_(objections) {}

    explicit operator bool() const { return text_.has_value(); }
    /// The same flag or key, for a part of the text.
    FlagValue part(std::string_view text) const { return {label_, std::string(text), objections_}; }

    /// Empty text is refused.
    std::optional<std::string> text() const;
    /// Such as `0.5` or `10s`.
    std::optional<std::chrono::milliseconds> seconds(double least = 0.001) const;
    /// `on`, `off`, `true` or `false`.
    std::optional<bool> boolean() const;
    /// The index of the name that was given, in any case.
    std::optional<std::size_t> one_of(std::span<const std::string_view> names) const;
    /// `I/N`, with N up to `most`. With no text it is 1/1.
    std::pair<int, int> share_of(int most) const;
    /// With commas between.
    std::vector<int> integers(int least, int most) const;

    template <typename Number>
    std::optional<Number> number(Number least, Number most) const {
        if (!text_) {
            return std::nullopt;
        }
        Number value{};
        const char* const end = text_->data() + text_->size();
        const auto [stopped_at, error] =
            std::from_chars(text_->data() + (text_->starts_with('+') ? 1 : 0), end, value);
        if (error == std::errc{} && stopped_at == end && value >= least && value <= most) {
            return value;
        }
        refuse(fmt::format("a {}number from {} to {}", std::integral<Number> ? "whole " : "", least, most));
        return std::nullopt;
    }

    /// Objects that the flag takes `wanted`, and not this text. It does nothing if no text was given.
    void refuse(std::string_view wanted) const;

private:
    std::string label_;
    std::optional<std::string> text_;
    Objections& objections_;
};

}  // namespace parlour
