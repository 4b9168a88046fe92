#include "players/dominoes/levels.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <tuple>

#include "players/dominoes/determinizer.hpp"
#include "players/dominoes/greedy.hpp"
#include "players/dominoes/winning_chance.hpp"
#include "players/levels.hpp"

namespace parlour::dominoes {
namespace {

/// The points that a side has made since the view, with more than most hands are worth if they win the game.
int gain_of(Seat seat, const Position& position, const View& view) {
    const int points_for_the_game = 50 / pips_per_point(view.settings());
    const int score = position.scores[seat];
    return score - view.scores()[seat] + (score >= view.settings().target ? points_for_the_game : 0);
}

int evaluate(const Position& position, const View& view, const LevelWeights& weights) {
    int worth = position.ending ? 0 : -weights.pips * pips_in(position.hands[view.seat()]);
    for (int side = 0; side < position.settings.sides(); ++side) {
        const Seat seat = seat_at(side);
        const int gain = gain_of(seat, position, view);
        worth +=
            position.settings.is_same_side(view.seat(), seat) ? weights.own * gain : -weights.others * gain;
    }
    return worth;
}

/// What a play gains, in hundredths of a point.
struct Gain {
    /// By the weights. This ranks the plays.
    int worth = 0;
    /// On the best of the other sides. This is what is reported.
    int lead = 0;
};

struct Tally {
    Play play;
    Gain now;
    Gain latest;
    Gain total;
    /// From `Variety`.
    int bonus = 0;
};

int lead_in(const Scores& scores, const View& view) {
    return 100 * lead_of(view.seat(), scores, view.settings());
}

/// Returns how many plays were made, the first included.
int play_out(World& world, Play first, const Level& level) {
    if (!level.uses_policy) {
        world.position.play(first);
        return 1 + play_out_greedily(world.position, level.plies - 1);
    }
    int played = 1;
    for (world.play(first); played < level.plies && !world.is_over(); ++played) {
        world.play(world.usual_move());
    }
    return played;
}

/// Adds the policy's rating to each play, where it counts for as much as a number of deals.
void add_ratings(std::vector<Tally>& tallies, const World& world, const Level& level, Random& random) {
    constexpr int deals_worth = 32;
    const Outlook outlook(world.position, world.common);
    for (Tally& tally : tallies) {
        const int rating = world.policy->worth_of(outlook.features_of(tally.play), world.position) +
                           static_cast<int>(random.below(level.noise + 1));
        if (level.temperature > 0) {
            // The rating counts the points, and they must not stand clear of the noise.
            tally.now.worth = players::softmax_bonus(level.temperature, random);
        }
        tally.now.worth += rating;
        tally.total.worth =
            level.deals > 0 ? rating * deals_worth / pips_per_point(world.position.settings) : 0;
    }
}

/// Sets each tally's `latest`, unless time runs out, and returns the longest play-out.
std::optional<int> play_out_each(std::vector<Tally>& tallies, const World& start, const View& view,
                                 const Level& level, const LevelWeights& weights, search::Pacer& pacer) {
    int longest = 0;
    for (Tally& tally : tallies) {
        World world = start;
        const int played = play_out(world, tally.play, level);
        const Position& position = world.position;
        tally.latest = {evaluate(position, view, weights),
                        lead_in(position.scores, view) - lead_in(view.scores(), view)};
        longest = std::max(longest, played);
        if (!pacer.count_singly(played)) {
            return std::nullopt;
        }
    }
    return longest;
}

}  // namespace

Assessments assess_at_level(const View& view, const Deals& deals, std::vector<Play> plays, const Level& level,
                            const LevelWeights& weights, Random random, search::Pacer& pacer) {
    random.shuffle(plays);
    std::vector<Tally> tallies;
    for (const Play play : plays) {
        const int points = view.after(play).events().back().points;
        const int pips = pips_in(view.hand() & ~only(play.tile));
        const int worth = level.plies > 0 ? weights.own * points - weights.pips * pips : 0;
        tallies.push_back({play, {worth, 100 * points}});
    }
    const Determinizer determinizer(view, deals);
    const auto guess = [&] { return determinizer.world_of(deals.position(deals.pick(random), random)); };
    if (level.uses_policy) {
        add_ratings(tallies, guess(), level, random);
    }
    int sampled = 0;
    int depth = 1;
    for (bool has_time = pacer.count_singly(std::ssize(plays)); has_time && sampled < level.deals;) {
        const auto longest = play_out_each(tallies, guess(), view, level, weights, pacer);
        has_time = longest.has_value();
        if (longest) {
            ++sampled;
            depth = std::max(depth, *longest);
            for (Tally& tally : tallies) {
                tally.total.worth += tally.latest.worth;
                tally.total.lead += tally.latest.lead;
            }
        }
    }
    for (Tally& tally : tallies) {
        tally.bonus = static_cast<int>(random.below(level.margin + 1));
    }
    std::ranges::stable_sort(tallies, std::greater(), [&](const Tally& tally) {
        return std::tuple(tally.total.worth + sampled * tally.bonus / pips_per_point(view.settings()),
                          tally.now.worth + tally.bonus, level.prefers_heavy ? pips_of(tally.play.tile) : 0);
    });

    Assessments assessments;
    for (const Tally& tally : tallies) {
        const int gain = sampled > 0 ? tally.total.lead / sampled : tally.now.lead;
        assessments.push_back({tally.play, depth, lead_in(view.scores(), view) + gain});
    }
    return assessments;
}

}  // namespace parlour::dominoes
