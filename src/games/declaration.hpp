#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/setup.hpp"

// A game's rules as data. Flags, menus, tags, completions, help and `query catalogue` are made from these.
namespace parlour {

class RuleSet;

/// One rule that can be changed over any variant.
struct SettingType {
    /// The most that a number may be at this table, and why: `with 4 seats`.
    struct Limit {
        int most;
        std::string reason;
    };

    /// A flag that takes no value, and stands for one: `no-flying` for `no`.
    struct Switch {
        std::string_view flag;
        std::string_view value;
    };

    std::string_view key;
    /// A few words for a menu, and a sentence for help.
    std::string_view label;
    std::string_view help;
    /// The words that it takes. With none, it takes a number from `least` to `most`.
    std::vector<std::string_view> values;
    int least = 0;
    int most = 0;
    /// It may read the seats and the settings before this one. A variant's own value is cut down to it.
    Limit (*limit)(const RuleSet& rules) = nullptr;

    /// The flag, engine option, record tag and field that it has to itself, if any. One with a tag of its own
    /// stays out of the `Rules` tag.
    std::string_view flag;
    std::optional<Switch> switch_flag;
    std::string_view option;
    std::string_view tag;
    std::optional<int> Rules::*field = nullptr;

    /// How much a difference in it counts, when a set of rules is named after the nearest variant.
    int weight = 2;

    /// `yes or no`, `from 10 to 1000`.
    std::string choices() const;
    /// The value in its own spelling, or an error with the choices.
    Result<std::string> read(std::string_view value) const;
};

/// A variant's settings, where they are not the first of the values, or the least.
class VariantDefaults {
public:
    VariantDefaults() = default;
    /// In `tiles=9/7/5,lead=out`, tiles has a value for two, three and four seats. A fourth is for teams.
    explicit VariantDefaults(std::string_view text);

    std::optional<std::string_view> find(std::string_view key, int seats, bool teams) const;

private:
    struct Entry {
        std::string_view key;
        std::vector<std::string_view> by_seating;
    };

    std::vector<Entry> entries_;
};

/// A named choice of settings.
struct VariantType {
    std::string_view name;
    /// In records: `Dominoes All Fives`.
    std::string_view title;
    /// In menus: `All Fives`.
    std::string_view label;
    VariantDefaults defaults;
    /// Variants of one family differ only in settings, so that one can be spelt as another.
    std::string_view family;
    /// Whether it is always for four seats, in teams.
    bool needs_teams = false;
    /// The first version of the file formats that had it.
    int format_version = 1;
};

struct Declaration {
    int most_seats = 2;
    std::vector<SettingType> settings;
    /// The default comes first.
    std::vector<VariantType> variants;
    /// Refuses settings that are each in range, but under which a game cannot be played to an end.
    Result<void> (*check)(const RuleSet& rules) = nullptr;

    std::vector<std::string_view> variant_names() const;
    /// Null if there is none.
    const VariantType* variant(std::string_view name) const;
    const SettingType* setting(std::string_view key) const;
};

}  // namespace parlour
