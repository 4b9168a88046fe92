#include "records/rule_tags.hpp"

#include <algorithm>

#include "records/text/typography.hpp"
#include "records/variant_names.hpp"

namespace parlour::records {
namespace {

/// Raised only when an older reader would misread the record.
constexpr int latest_format_version = 2;

Result<const VariantType*> read_variant(const RecordFormat& format, Sheet& sheet, bool has_house_rules) {
    const std::string tag = sheet.tags.find("Variant").value_or("");
    const GameType& type = format.type();
    if (const VariantType* const variant = variant_called(format, tag)) {
        return variant;
    }
    const bool is_custom = says_only(format, tag, "custom");
    if (is_custom && !has_house_rules) {
        sheet.warn(sheet.first_line, "its rules are called Custom, and it is read by the usual ones");
    }
    if (is_custom || says_only(format, tag, "") || says_only(format, tag, "standard")) {
        return &type.declaration.variants.front();
    }
    return type.find_variant(tag).error();
}

Result<Rules> read_seats(const GameType& type, const VariantType& variant, const Tags& tags) {
    Rules rules{.variant = std::string(variant.name)};
    if (type.declaration.most_seats == 2) {
        return rules;
    }
    const std::string teams = to_lower(tags.find("Teams").value_or(variant.needs_teams ? "yes" : "no"));
    if (teams != "yes" && teams != "no") {
        return fail(errors::bad_value, "Teams must be yes or no, not {}", quote(teams));
    }
    const std::string count = tags.find("Players").value_or(variant.needs_teams ? "4" : "2");
    const auto players = parse_integer<int>(count);
    if (!players) {
        return fail(errors::bad_value, "Players must be a number, not {}", quote(count));
    }
    rules.teams = teams == "yes";
    rules.players = *players;
    if (variant.needs_teams && (!rules.teams || rules.players != 4)) {
        return fail(errors::bad_value, "{} is for 4 players in teams", variant.name);
    }
    return rules;
}

/// The settings that have tags of their own, and those of the `Rules` tag.
Result<Rules> with_tags(const GameType& type, Rules rules, const Tags& tags, const std::string& house_rules) {
    std::string entries;
    for (const SettingType& setting : type.declaration.settings) {
        if (const auto text = setting.tag.empty() ? std::nullopt : tags.find(setting.tag)) {
            const auto value = setting.read(*text);
            if (!value) {
                return value.error();
            }
            entries += fmt::format("{}={},", setting.key, *value);
        }
    }
    return with_settings(type, std::move(rules), entries + house_rules);
}

/// `flying=no, double_mill=2` does, whatever its keys, and a sentence does not.
bool has_form_of_settings(std::string_view text) {
    const auto is_one_word = [](std::string_view part) { return split_words(part).size() == 1; };
    std::vector<std::string_view> entries = split(text, ',');
    std::erase_if(entries, [](std::string_view entry) { return trim(entry).empty(); });
    return !entries.empty() && std::ranges::all_of(entries, [&](std::string_view entry) {
        const auto sides = split(entry, '=');
        return sides.size() == 2 && std::ranges::all_of(sides, is_one_word);
    });
}

/// The house rules in the `Rules` tag, if that is what it holds.
std::string take_house_rules(Sheet& sheet) {
    std::string text = with_plain_marks(sheet.tags.find(rules_tag).value_or(""));
    const auto version = parse_integer<int>(sheet.tags.find(format_tag).value_or(""));
    if (version ? version > 1 : has_form_of_settings(text)) {
        sheet.tags.erase(rules_tag);
        return text;
    }
    if (text.find('=') != std::string::npos) {
        sheet.warn(sheet.first_line,
                   version
                       ? "its Rules tag changes no rule, since its ParlourFormat is 1"
                       : "its Rules tag changes no rule, since it is not a list of KEY=VALUE with commas");
    }
    return {};
}

}  // namespace

Result<void> check_format_version(const Tags& tags) {
    if (const auto version = tags.find(format_tag);
        version && !parse_integer(*version, 1, latest_format_version)) {
        return fail(errors::bad_file,
                    "its {} is {}, and this Parlour reads up to {}; a later one may open it", format_tag,
                    quote(*version), latest_format_version);
    }
    return {};
}

Result<Rules> read_rules(const RecordFormat& format, Sheet& sheet) {
    const GameType& type = format.type();
    const std::string house_rules = take_house_rules(sheet);
    const auto variant = read_variant(format, sheet, !house_rules.empty());
    const auto rules = variant ? read_seats(type, **variant, sheet.tags) : variant.error();
    return rules ? with_tags(type, *rules, sheet.tags, house_rules) : rules;
}

void write_rules(const RuleSet& rules, Tags& tags) {
    tags.set("Variant", rules.variant().title);
    if (const std::string house_rules = rules.house_rules(); !house_rules.empty()) {
        tags.set(rules_tag, house_rules);
    }
    if (rules.seats() != 2) {
        tags.set("Players", std::to_string(rules.seats()));
    }
    if (rules.teams()) {
        tags.set("Teams", "yes");
    }
    for (const SettingType& setting : rules.game().declaration.settings) {
        if (!setting.tag.empty()) {
            tags.set(setting.tag, rules.word(setting.key));
        }
    }
}

std::vector<std::string_view> declared_tags(const GameType& type) {
    std::vector<std::string_view> tags;
    if (type.declaration.most_seats > 2) {
        tags = {"Players", "Teams"};
    }
    for (const SettingType& setting : type.declaration.settings) {
        if (!setting.tag.empty()) {
            tags.push_back(setting.tag);
        }
    }
    return tags;
}

}  // namespace parlour::records
