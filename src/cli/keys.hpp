#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/value.hpp"

namespace parlour {

/// The `key=value` words after one flag, as in `-engine name=A depth=3`.
class FlagKeys {
public:
    using Entry = std::pair<std::string, std::string>;

    /// A word with no `=` is refused, unless it is the first and there is a `bare_key` for it.
    FlagKeys(std::string flag, std::span<const std::string> words, Objections& objections,
             std::string_view bare_key = {});

    /// Whether every key has been taken.
    bool empty() const { return entries_.empty(); }
    /// The last value that was given.
    FlagValue take(std::string_view key);
    /// As `take`, but the key must be there.
    FlagValue need(std::string_view key);
    /// Every key that begins with the prefix, in order.
    std::vector<Entry> take_all(std::string_view prefix);
    /// Refuses any key that was not taken.
    void finish();

private:
    std::string flag_;
    std::vector<Entry> entries_;
    /// For "did you mean".
    std::vector<std::string_view> asked_for_;
    Objections& objections_;
};

}  // namespace parlour
