#include "clients/core/engines/rule_options.hpp"

namespace parlour::core {

std::vector<RuleOption> rule_options(const RuleSet& rules) {
    const GameType& game = rules.game();
    // A view of a deal states its own rules.
    const bool is_told_otherwise = game.has_deals;
    const std::string_view variant = rules.variant().name;
    std::vector<RuleOption> options{
        {"Variant", std::string(variant), !is_told_otherwise && variant != game.variants.front()}};
    // Sent even if empty, since the engine may have been started with house rules of its own.
    options.push_back({"Rules", rules.house_rules(), !is_told_otherwise && !rules.house_rules().empty()});
    for (const SettingType& setting : game.declaration.settings) {
        if (!setting.option.empty()) {
            const std::string& value = rules.word(setting.key);
            options.push_back(
                {std::string(setting.option), value, !is_told_otherwise && value != rules.usual(setting)});
        }
    }
    return options;
}

}  // namespace parlour::core
