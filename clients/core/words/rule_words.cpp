#include "clients/core/words/rule_words.hpp"

#include "base/text.hpp"
#include "clients/core/words/game_traits.hpp"

namespace parlour::core {

RuleSet rules_of(const GameType& type, const Referee& game) {
    return *RuleSet::of(type, game.setup().rules);
}

std::string subtitle_of(const RuleSet& rules) {
    std::vector<std::string> parts{traits_of(rules.game()).subtitle(rules),
                                   rules.house_rules().empty() ? "" : "house rules"};
    std::erase(parts, "");
    return join(parts, ", ");
}

std::string name_rules(const RuleSet& rules) {
    const std::string differences = spaced_settings(rules.differences());
    return fmt::format("{}{}{}", rules.variant().title, differences.empty() ? "" : ", with ", differences);
}

std::string spaced_settings(std::string_view settings) {
    return join(split(settings, ','), ", ");
}

}  // namespace parlour::core
