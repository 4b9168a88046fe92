#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <numeric>
#include <span>
#include <string_view>

#include "base/fixed_list.hpp"
#include "base/fixed_point.hpp"
#include "players/dominoes/features.hpp"
#include "players/dominoes/winning_chance.hpp"
#include "search/hidden/world.hpp"

namespace parlour::dominoes {

/// What one of each feature is worth, in hundredths of a pip.
using FeatureWeights = std::array<int, feature_count>;

/// Four arms, each with a suit of seven.
inline constexpr std::size_t most_plays = 28;
using Candidates = FixedList<search::Candidate<Play>, most_plays>;

/// The first arm on which a play would come to the same thing as on this one.
constexpr Arm first_arm_like(Arm arm, const Table& table, const Settings& settings) {
    // Only the ends of the main line make a capicua.
    const auto is_on_line = [&](Arm each) { return settings.capicua == 0 || each <= Arm::right; };
    for (const Arm other : all_arms) {
        if (table.face(other) == table.face(arm) &&
            (!settings.has_count() || table.worth(other) == table.worth(arm)) &&
            table.ends_in_spinner(other) == table.ends_in_spinner(arm) &&
            is_on_line(other) == is_on_line(arm)) {
            return other;
        }
    }
    return arm;
}

/// The legal plays, less those that come to the same thing as another.
inline FixedList<Play, most_plays> distinct_plays(const Position& position) {
    FixedList<Play, most_plays> plays;
    for (const Arm arm : all_arms) {
        const Tiles tiles = position.hands[position.turn] & position.table.fitting(arm);
        if (tiles != 0 && first_arm_like(arm, position.table, position.settings) == arm) {
            for (const Tile tile : EachBit<Tile>(tiles)) {
                plays.push_back({tile, arm});
            }
        }
    }
    return plays;
}

/// The distinct plays, each with a chance that halves for every `halving` that it is worth less than another.
template <typename Worth>
Candidates weighed_plays(const Position& position, int halving, Worth worth_of) {
    Candidates options;
    const auto plays = distinct_plays(position);
    int best_worth = std::numeric_limits<int>::min();
    for (const Play play : plays) {
        const int worth = plays.size() > 1 ? worth_of(play) : 0;
        options.push_back({play, worth});
        best_worth = std::max(worth, best_worth);
    }
    int total = 0;
    for (auto& option : options) {
        total += option.chance = halved(search::certain, (best_worth - option.chance) * 256 / halving);
    }
    for (auto& option : options) {
        option.chance = option.chance * search::certain / total;
    }
    return options;
}

/// A quick evaluator of plays from the mover's own view. It plays the play-outs, guides the tree, and says
/// how likely another seat's plays were.
struct Policy {
    /// While there are tiles to draw, and after.
    std::array<FeatureWeights, 2> weights;

    /// The one that was fitted to these seats, under the rules that are most like these.
    static const Policy& of(const Settings& settings);

    static constexpr std::size_t phase_of(const Position& position) { return position.stock.empty() ? 1 : 0; }

    Play best_play(const Position& position, const CommonKnowledge& common) const {
        const auto plays = distinct_plays(position);
        Play best = plays[0];
        if (plays.size() > 1) {
            const Outlook outlook(position, common);
            int best_worth = std::numeric_limits<int>::min();
            for (const Play play : plays) {
                const int worth = worth_of(outlook.features_of(play), position);
                best = worth > best_worth ? play : best;
                best_worth = std::max(worth, best_worth);
            }
        }
        return best;
    }

    /// The distinct plays, with the chance that a good player makes each.
    Candidates options(const Position& position, const CommonKnowledge& common) const {
        constexpr int halving = 150;
        const Outlook outlook(position, common);
        return weighed_plays(position, halving,
                             [&](Play play) { return worth_of(outlook.features_of(play), position); });
    }

    int worth_of(const Features& features, const Position& position) const {
        return std::inner_product(features.begin(), features.end(), weights[phase_of(position)].begin(), 0) /
               feature_unit;
    }
};

/// A policy, and the rules that it was made for.
struct FittedPolicy {
    std::string_view variant;
    std::string_view house_rules;
    int seats;
    bool teams;
    Policy policy;
    Pace pace{};

    Settings settings() const;
};

/// The network has rows and heads for each.
inline constexpr std::size_t fitted_policy_count = 31;

std::span<const FittedPolicy> fitted_policies();
/// The place among them of the one that these rules take.
std::size_t nearest_policy(const Settings& settings);

}  // namespace parlour::dominoes
