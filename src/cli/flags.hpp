#pragma once

#include <charconv>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/text.hpp"

namespace parlour {

struct Flag {
    std::string name;
    /// What the help calls its value; empty if it takes none.
    std::string value;
    std::string help;
};

/// A flag as it was given, or with no name an operand.
struct GivenFlag {
    std::string name;
    std::string value;
};

/// Given a flag's name, says where that flag belongs; or nothing, if it is known nowhere.
using FlagAdvice = std::function<std::string(std::string_view name)>;

/// Refuses a word of a command line, with the advice for it or else the flag that may have been meant.
Error unknown_flag(std::string_view word, const std::vector<std::string_view>& names, std::string_view dashes,
                   const FlagAdvice& advise);

/// In their order. No flag may be shortened, but `-h` is `--help`.
Result<std::vector<GivenFlag>> split_flags(const std::vector<std::string>& words,
                                           const std::vector<Flag>& known, const FlagAdvice& advise = {});

/// A tool's command line. Each flag is taken as it is read, so that one which nothing reads is refused.
class Flags {
public:
    /// `--help` and `--version` are always known.
    static Result<Flags> read(const std::vector<std::string>& words, std::vector<Flag> known,
                              std::string_view usage);

    /// The help or the version, if it was asked for.
    std::optional<std::string> answer(std::string_view program);
    const std::vector<std::string>& operands() const { return operands_; }

    /// Giving it twice is an error at the finish.
    std::optional<std::string> text(std::string_view name);
    /// For a flag that may be repeated.
    std::vector<std::string> texts(std::string_view name);
    bool has(std::string_view name) { return text(name).has_value(); }

    /// A bad value gives none here, and an error at the finish.
    template <typename Number>
    std::optional<Number> number(std::string_view name, Number least, Number most) {
        const std::optional<std::string> given = text(name);
        if (!given) {
            return std::nullopt;
        }
        Number value{};
        const char* const end = given->data() + given->size();
        const auto [stopped_at, error] = std::from_chars(given->data(), end, value);
        if (error == std::errc{} && stopped_at == end && value >= least && value <= most) {
            return value;
        }
        fault_ = fail(errors::bad_argument, "--{} takes a {}number from {} to {}, not {}", name,
                      std::integral<Number> ? "whole " : "", least, most, quote(*given));
        return std::nullopt;
    }

    /// `--threads`, or the number of cores.
    int threads();

    /// Refuses a bad value, or a flag that means nothing to this command.
    Result<void> finish(std::string_view command) const;

private:
    std::string help_;
    std::vector<std::string> operands_;
    std::map<std::string, std::vector<std::string>, std::less<>> unread_;
    Result<void> fault_;
};

}  // namespace parlour
