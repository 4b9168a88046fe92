#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "base/text.hpp"
#include "protocol/commands.hpp"

namespace parlour::match {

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

/// What was given for one flag or key, if anything. A conversion that fails objects, and gives nothing.
class Value {
public:
    Value(std::string label, std::optional<std::string> text, Objections& objections)
        : label_(std::move(label)), text_(std::move(text)), objections_(objections) {}

    explicit operator bool() const { return text_.has_value(); }
    /// The same flag or key, for a part of the text.
    Value part(std::string_view text) const { return {label_, std::string(text), objections_}; }

    /// Not empty.
    std::optional<std::string> text() const;
    std::optional<double> number(double least, double most) const;
    std::optional<protocol::Milliseconds> seconds(double least = 0.001) const;
    std::optional<bool> on_or_off() const;
    /// Its index.
    std::optional<std::size_t> one_of(std::span<const std::string_view> names) const;
    /// With commas between.
    std::vector<int> integers(int least, int most) const;

    template <std::integral Integer>
    std::optional<Integer> integer(Integer least, Integer most) const {
        const auto value = text_ ? parse_integer(*text_, least, most) : std::nullopt;
        if (!value) {
            refuse(fmt::format("a whole number from {} to {}", least, most));
        }
        return value;
    }

    /// Objects that it is not this, unless nothing was given.
    void refuse(std::string_view wanted) const;

private:
    std::string label_;
    std::optional<std::string> text_;
    Objections& objections_;
};

/// The `key=value` words after one flag.
class Keys {
public:
    using Entry = std::pair<std::string, std::string>;

    /// A word with no `=` is an objection, unless there is a `bare_key` for it to be the value of.
    Keys(std::string flag, std::span<const std::string> words, Objections& objections,
         std::string_view bare_key = {});

    /// The last that was given.
    Value take(std::string_view key);
    /// As `take`, but its absence is an objection.
    Value need(std::string_view key);
    /// Those whose keys begin so, in order.
    std::vector<Entry> take_all(std::string_view start);
    /// Objects to any key that was not taken.
    void finish();

private:
    std::string flag_;
    std::vector<Entry> entries_;
    /// The keys that have been asked for.
    std::vector<std::string_view> known_;
    Objections& objections_;
};

struct Flag {
    enum class Takes : std::uint8_t { nothing, perhaps_a_word, one_word, words };

    std::string_view name;
    Takes takes = Takes::one_word;
};

/// A command line, with one dash or two before each flag.
class Arguments {
public:
    static Result<Arguments> parse(const std::vector<std::string>& words, std::span<const Flag> flags,
                                   bool takes_files = false);

    bool has(std::string_view flag) const;
    /// The last that was given.
    Value value(std::string_view flag);
    /// Of all its occurrences together.
    Keys keys(std::string_view flag, std::string_view bare_key = {});
    /// Of each occurrence.
    std::vector<Keys> each_keys(std::string_view flag);
    std::vector<std::string> files() const { return words_of(""); }

    Objections& objections() { return objections_; }

private:
    struct Occurrence {
        std::string flag;
        std::vector<std::string> words;
    };

    std::vector<std::string> words_of(std::string_view flag) const;

    std::vector<Occurrence> occurrences_;
    Objections objections_;
};

}  // namespace parlour::match
