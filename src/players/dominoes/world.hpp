#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/hash.hpp"
#include "players/dominoes/network_policy.hpp"
#include "players/dominoes/policy.hpp"
#include "players/dominoes/winning_chance.hpp"

namespace parlour::dominoes {

/// One guess at the hidden tiles, as a `search::World`.
struct World {
    using Move = Play;

    Position position;
    CommonKnowledge common;
    const Policy* policy;
    Pace pace = usual_pace(position.settings);
    /// It makes the usual moves of so many plies, and its linear policy the rest. That must be `policy`.
    const NetworkPolicy* network = nullptr;
    int network_plies = 0;

    bool is_over() const { return position.ending.has_value(); }
    std::size_t player() const { return index_of(position.turn); }
    std::size_t side() const { return position.settings.teams ? player() % 2 : player(); }
    int sides() const { return position.settings.sides(); }

    std::uint64_t information() const {
        std::uint64_t seen = std::uint64_t{position.hands[position.turn]} << 32 | common.played;
        for (const Seat seat : position.settings.each_seat()) {
            seen = seen * golden_ratio + (position.scores[seat] << 5 | size_of(position.hands[seat]));
        }
        return mix(mix(seen) ^ position.table.key());
    }

    /// Tells it from any other world under these rules that has nothing left to draw.
    std::uint64_t key() const {
        std::uint64_t all = information();
        for (const Tiles hand : position.hands) {
            all = hash_combine(all, hand);
        }
        return all;
    }

    FixedList<Play, most_plays> moves() const { return distinct_plays(position); }
    bool has_choice() const { return std::popcount(distinct_set(position)) > 1; }
    Candidates options() const { return policy->options(position, common); }
    Play usual_move() const {
        if (network == nullptr) {
            return policy->best_play(position, common);
        }
        return network_plies > 0 ? network->best_play(position, common)
                                 : network->best_linear_play(position, common);
    }
    void play(Play play) {
        position.play(play, Observer{*this});
        --network_plies;
    }

    /// What a pip more than the others would add to the mover's worth, over the swing of a usual hand.
    int worth_of_a_pip() const {
        const Settings& settings = position.settings;
        const auto chance_if_scoring = [&](Seat seat) {
            Scores scores = position.scores;
            settings.add_points(scores, seat, pace.stride);
            return winning_chances(scores, settings, pace)[side()];
        };
        const int swing = chance_if_scoring(position.turn) - chance_if_scoring(settings.next(position.turn));
        return 1 + std::max(swing, 0) * (sides() - 1) / (sides() * pace.stride * pips_per_point(settings));
    }

    search::Payoff payoff() const {
        search::Payoff payoff{
            winning_chances(position.scores, position.settings, pace, earned_lead(position))};
        for (int side = 0; side < sides(); ++side) {
            const int lead = lead_of(seat_at(side), position.scores, position.settings);
            payoff.worth[side] += 4 * tie_break(lead);
            payoff.score[side] = 100 * lead;
        }
        return payoff;
    }

    // For the solver, which leaves the order of the boneyard to chance.

    void play_until_chance(Play play) {
        position.lay(play, Observer{*this});
        pass_if_nothing_to_draw();
    }
    bool awaits_chance() const { return position.playable() == 0; }
    EachBit<Tile> chances() const {
        Tiles boneyard = all_tiles & ~common.played;
        for (const Tiles hand : position.hands) {
            boneyard &= ~hand;
        }
        return EachBit<Tile>(boneyard);
    }
    void settle_chance(Tile drawn) {
        position.stock.draw();
        position.hands[position.turn] |= only(drawn);
        Observer{*this}({Event::Kind::draw, position.turn, drawn});
        pass_if_nothing_to_draw();
    }

private:
    struct Observer {
        World& world;

        void operator()(const Event& event) const {
            world.common.observe(event, world.position.table, world.position.settings.counting);
        }
    };

    /// Points count for a little, so that a game as good as won or lost is still played sensibly. Once it is
    /// won, sooner is better than by more.
    int tie_break(int lead) const {
        const int target = position.settings.target;
        if (std::ranges::max(position.scores) < target || lead == 0) {
            return lead;
        }
        const int haste = target + tile_count - size_of(common.played);
        if (lead > 0) {
            return haste;
        }
        // Among several losers, points still decide the places.
        return sides() == 2 ? -haste : lead - target;
    }

    void pass_if_nothing_to_draw() {
        if (!is_over() && position.stock.empty()) {
            position.find_player(Observer{*this});
        }
    }
};

static_assert(search::World<World>);

}  // namespace parlour::dominoes
