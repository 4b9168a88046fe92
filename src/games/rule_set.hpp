#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/declaration.hpp"
#include "games/registry.hpp"
#include "games/setup.hpp"

namespace parlour {

/// The rules, with `flying=no,double_mill=2` set over them. Each key and value is checked alone, and no key
/// may have two values. Whether they go together is for `RuleSet::of`.
Result<Rules> with_settings(const GameType& game, Rules rules, std::string_view text);

/// One game's rules: checked, complete, and in their canonical form, however they were spelt.
class RuleSet {
public:
    /// The game type must outlive it. A variant for teams turns the default of two seats into four.
    static Result<RuleSet> of(const GameType& game, const Rules& rules);

    const GameType& game() const { return *game_; }
    const VariantType& variant() const { return *variant_; }
    int seats() const { return seats_; }
    bool teams() const { return teams_; }

    /// These take only keys that the game declares.
    const std::string& word(std::string_view key) const;
    int number(std::string_view key) const;
    bool is_on(std::string_view key) const { return word(key) == "yes"; }
    /// As an enumeration whose order is that of the setting's values.
    template <typename Enum>
    Enum choice(std::string_view key) const {
        return static_cast<Enum>(place_of_value(key));
    }
    /// What the setting would be if it had been left to the variant.
    std::string usual(const SettingType& setting) const { return default_in(*variant_, setting); }
    /// The most that a number may be, given the seats and the settings before it.
    int most(const SettingType& setting) const;

    /// As a referee keeps them: the variant, every field that the game has, and the other settings that
    /// differ.
    Rules rules() const;
    /// Every setting, as `flying=yes,double_mill=1,...`.
    std::string all_settings() const;
    /// Only those that differ from the variant's.
    std::string differences() const;
    /// The `Rules` tag: the differences that have no tag of their own.
    std::string house_rules() const;
    /// `six`, or `six flying=yes`: what a network, a book or a table is made for.
    std::string name() const;
    /// The oldest version of the file formats that can hold these rules.
    int format_version() const;

private:
    RuleSet(const GameType& game, const VariantType& variant) : game_(&game), variant_(&variant) {}

    const std::vector<SettingType>& settings() const { return game_->declaration.settings; }
    const std::string& word(const SettingType& setting) const;
    std::size_t place_of_value(std::string_view key) const;
    std::string default_in(const VariantType& variant, const SettingType& setting) const;
    bool differs(const SettingType& setting) const { return word(setting) != usual(setting); }
    template <typename Filter>
    std::string list(Filter is_listed) const;

    Result<void> take_seats(const Rules& rules);
    Result<void> take_values(const Rules& rules);
    const VariantType& nearest_variant() const;

    const GameType* game_;
    const VariantType* variant_;
    int seats_ = 2;
    bool teams_ = false;
    /// In the order of the game's settings.
    std::vector<std::string> values_;
};

}  // namespace parlour
