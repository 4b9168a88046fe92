#include "games/merrills/settings.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "games/rule_set.hpp"

namespace parlour::merrills {
namespace {

/// What a family of variants has that no setting can change.
struct Family {
    std::string_view name;
    Settings fixed;
};

constexpr auto families = std::to_array<Family>({
    {"", {}},
    {"lasker", {.men = 10, .steps_while_placing = true}},
    {"twelve", {.board_kind = BoardKind::diagonals, .men = 12}},
    {"morabaraba",
     {.board_kind = BoardKind::diagonals, .men = 12, .full_board_draws = true, .bars_mill_again = true}},
    {"six", {.board_kind = BoardKind::small, .men = 6}},
});

}  // namespace

Settings Settings::of(const RuleSet& rules) {
    Settings settings =
        families.at(std::ranges::find(families, rules.variant().family, &Family::name) - families.begin())
            .fixed;
    settings.flying = rules.is_on("flying");
    settings.double_mill = static_cast<std::uint8_t>(rules.number("double_mill"));
    settings.from_mills = rules.choice<FromMills>("from_mills");
    settings.quiet_limit = static_cast<std::uint16_t>(rules.number("quiet_limit"));
    settings.three_limit = static_cast<std::uint16_t>(rules.number("three_limit"));
    return settings;
}

}  // namespace parlour::merrills
