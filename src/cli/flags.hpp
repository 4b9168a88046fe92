#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/text.hpp"
#include "cli/keys.hpp"
#include "cli/value.hpp"

namespace parlour {

struct Flag {
    /// How many words make its value. Several run up to the next flag.
    enum class Arity : std::uint8_t { one, one_or_more, any };

    std::string name;
    /// What the help calls its value; empty if it takes none.
    std::string value;
    std::string help;
    Arity arity = Arity::one;
};

enum class FlagSyntax : std::uint8_t {
    /// `--name VALUE`, which may be given once.
    gnu,
    /// As fastchess has it: `-name VALUE`, or with two dashes. The last value counts.
    single_dash,
};

/// One use of a flag, with the words of its value. An operand has no name.
struct FlagUse {
    std::string name;
    std::vector<std::string> words;
};

/// One use of a flag that takes at most one word. An operand has no name.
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
Result<std::vector<FlagUse>> parse_flags(const std::vector<std::string>& words,
                                         const std::vector<Flag>& known, FlagSyntax syntax,
                                         const FlagAdvice& advise = {});

/// `parse_flags` for GNU flags of one word each.
Result<std::vector<GivenFlag>> split_flags(const std::vector<std::string>& words,
                                           const std::vector<Flag>& known, const FlagAdvice& advise = {});

/// A program's command line. It notes which flags are read, so that `finish` can refuse the others. A bad
/// value reads as none, and is an error at the finish.
class Flags {
public:
    /// With the GNU syntax. `--help` and `--version` are always known.
    static Result<Flags> read(const std::vector<std::string>& words, std::vector<Flag> known,
                              std::string_view usage);

    Flags(std::vector<FlagUse> uses, FlagSyntax syntax);

    /// The help or the version, if it was asked for.
    std::optional<std::string> answer(std::string_view program);
    const std::vector<std::string>& operands() const { return operands_; }

    bool has(std::string_view name) { return text(name).has_value(); }
    /// Several words are joined by spaces.
    std::optional<std::string> text(std::string_view name);
    /// For a flag that may be repeated.
    std::vector<std::string> texts(std::string_view name);
    FlagValue value(std::string_view name);

    template <typename Number>
    std::optional<Number> number(std::string_view name, Number least, Number most) {
        return value(name).number(least, most);
    }

    /// `--threads`, or the number of cores.
    int threads();

    /// The keys of all the flag's uses together.
    FlagKeys keys(std::string_view name, std::string_view bare_key = {});
    /// The keys of each use.
    std::vector<FlagKeys> keys_of_each(std::string_view name);

    Objections& objections() { return objections_; }
    /// Refuses a bad value, or a flag that means nothing to this command.
    Result<void> finish(std::string_view command) const;

private:
    /// Marks the flag as read.
    std::vector<const FlagUse*> uses_of(std::string_view name);
    std::string label(std::string_view name) const;

    std::vector<FlagUse> uses_;
    FlagSyntax syntax_;
    std::string help_;
    std::vector<std::string> operands_;
    std::set<std::string> unread_;
    Objections objections_;
};

}  // namespace parlour
