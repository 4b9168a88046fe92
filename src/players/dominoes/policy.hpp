#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <limits>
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

using Candidates = FixedList<search::Candidate<Play>, most_plays>;

/// Some plays, one in each lane, and their worths.
template <typename Lanes>
struct RatedPlays {
    /// What a lane with no play is worth.
    static constexpr int worthless = -(1 << 25);

    Ends<Lanes> ends;
    Lanes worth;
};

/// Keeps the play that is worth most, and of equals the first. A worth and a code make one number, so that no
/// branch is needed.
class BestPlay {
public:
    template <typename Lanes>
    [[gnu::always_inline]] void consider(const Lanes& code, const Lanes& worth) {
        rank_ = std::max(rank_, greatest_lane(worth * 32 + (31 - code)));
    }

    PlayCode code() const { return 31 - (rank_ & 31); }
    int worth() const { return rank_ >> 5; }

private:
    int rank_ = std::numeric_limits<int>::min();
};

/// The only distinct play, or else the one that `choose` picks from the set.
template <typename Choose>
Play chosen_play(const Position& position, Choose choose) {
    const PlaySet plays = distinct_set(position);
    return play_of(std::has_single_bit(plays) ? std::countr_zero(plays) : choose(plays), position.table);
}

/// The distinct plays, each with a chance that halves for every `halving` that it is worth less than another.
/// The mover must have one. If there are several, `judge` lists them with their worths.
template <typename Judge>
Candidates weighed_plays(const Position& position, int halving, Judge judge) {
    const PlaySet plays = distinct_set(position);
    if (std::has_single_bit(plays)) {
        Candidates forced;
        forced.push_back({play_of(std::countr_zero(plays), position.table), search::certain});
        return forced;
    }
    Candidates options = judge(plays);
    const int best_worth = std::ranges::max(options, {}, &search::Candidate<Play>::chance).chance;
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
        return chosen_play(position, [&](PlaySet plays) { return best_of<int>(plays, &position, &common); });
    }

    /// The distinct plays, with the chance that a good player makes each.
    Candidates options(const Position& position, const CommonKnowledge& common) const {
        constexpr int halving = 150;
        return weighed_plays(position, halving, [&](PlaySet plays) {
            const Outlook outlook(position, common);
            Candidates options;
            for (; plays != 0; plays = left_over<int>(plays)) {
                RatedPlays<int> rated;
                rate(rated, plays, outlook);
                options.push_back({play_of(rated.ends.code, position.table), rated.worth});
            }
            return options;
        });
    }

    template <typename Lanes>
    PlayCode best_of(PlaySet plays, const Position* position, const CommonKnowledge* common) const {
        const Outlook outlook(*position, *common);
        BestPlay best;
        for (; plays != 0; plays = left_over<Lanes>(plays)) {
            RatedPlays<Lanes> rated;
            rate(rated, plays, outlook);
            best.consider(rated.ends.code, rated.worth);
        }
        return best.code();
    }

    /// Rates as many of the first plays as there are lanes.
    template <typename Lanes>
    [[gnu::always_inline]] void rate(RatedPlays<Lanes>& rated, PlaySet plays, const Outlook& outlook) const {
        const Position& position = outlook.position();
        rated.ends.lay(plays, position.table, position.settings.counting);
        rated.worth = when(rated.ends.code == no_play, RatedPlays<Lanes>::worthless,
                           worth_of(outlook.features_of(rated.ends), position));
    }

    template <typename Lanes>
    [[gnu::always_inline]] Lanes worth_of(const BasicFeatures<Lanes>& features,
                                          const Position& position) const {
        Lanes sum = 0;
#pragma GCC unroll 32
        for (std::size_t feature = 0; feature < feature_count; ++feature) {
            sum = sum + features[feature] * weights[phase_of(position)][feature];
        }
        return sum / feature_unit;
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
