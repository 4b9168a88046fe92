#include "games/dominoes/settings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/dominoes/game.hpp"

namespace parlour::dominoes {
namespace {

/// By variant, then for two, three and four seats.
using RuleTable = std::array<std::array<int, 3>, 3>;
constexpr RuleTable hand_sizes{{{9, 7, 5}, {7, 7, 6}, {7, 5, 5}}};
constexpr RuleTable default_targets{{{250, 200, 200}, {100, 100, 100}, {100, 61, 61}}};

int look_up(const RuleTable& table, const Settings& settings) {
    return table[static_cast<std::size_t>(settings.variant)][settings.seats - 2];
}

}  // namespace

Result<Settings> Settings::of(const Rules& rules) {
    const auto name = rules.variant ? game_type().find_variant(*rules.variant) : variant_names.front();
    if (!name) {
        return name.error();
    }
    if (rules.repetitions) {
        return fail(errors::bad_value, "dominoes has no repetitions to set");
    }
    if (rules.players < 2 || rules.players > 4) {
        return fail(errors::bad_value, "dominoes is for 2 to 4 players, not {}", rules.players);
    }
    if (rules.teams && rules.players != 4) {
        return fail(errors::bad_value, "teams need 4 players, not {}", rules.players);
    }
    Settings settings{.variant = find_named<Variant>(variant_names, *name).value(),
                      .seats = static_cast<std::uint8_t>(rules.players),
                      .teams = rules.teams};

    settings.target = rules.target.value_or(look_up(default_targets, settings));
    if (settings.target < 1 || settings.target > highest_target) {
        return fail(errors::bad_value, "the target must be from 1 to {}, not {}", highest_target,
                    settings.target);
    }
    const int reserve = rules.reserve.value_or(settings.default_reserve());
    if (reserve < 0 || reserve > settings.boneyard_size()) {
        return fail(errors::bad_value, "the reserve must be from 0 to the {} tiles of the boneyard, not {}",
                    settings.boneyard_size(), reserve);
    }
    settings.reserve = static_cast<std::uint8_t>(reserve);
    return settings;
}

Rules Settings::rules() const {
    return {.variant = std::string(variant_names[static_cast<std::size_t>(variant)]),
            .players = seats,
            .teams = teams,
            .target = target,
            .reserve = reserve};
}

int Settings::hand_size() const {
    return look_up(hand_sizes, *this);
}

int Settings::default_reserve() const {
    if (variant == Variant::block) {
        return boneyard_size();
    }
    return variant == Variant::draw ? 2 : 0;
}

}  // namespace parlour::dominoes
