#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "base/fixed_list.hpp"
#include "search/hidden/world.hpp"
#include "search/pacer.hpp"

namespace parlour::search {

/// A world whose chance events can be taken one at a time. Those that `chances` lists are equally likely.
template <typename W>
concept SolvableWorld = World<W> && requires(W world, const W& seen, typename W::Move move) {
    { seen.sides() } -> std::same_as<int>;
    world.play_until_chance(move);
    { seen.awaits_chance() } -> std::same_as<bool>;
    world.settle_chance(*seen.chances().begin());
};

template <typename Move>
struct Solution {
    Payoff payoff;
    /// Best play, up to the first chance event.
    std::vector<Move> line;
    /// The plies of the longest line searched.
    int depth = 0;
};

/// Searches a world in which nothing is hidden to its end. Each side plays for its own worth, and chance is
/// averaged. With two sides this is alpha-beta.
template <SolvableWorld W, typename Cpu>
class Solver {
public:
    using Move = typename W::Move;

    /// It gives up after `budget` nodes in all, and treats the world as over after `horizon` plies.
    Solver(Pacer& pacer, Nodes budget, int horizon) : pacer_(pacer), budget_(budget), horizon_(horizon) {}

    /// What a move leads to, unless the solver had to give up.
    std::optional<Solution<Move>> solve(W world, Move move) {
        depth_ = 0;
        const Payoff payoff = value_after(world, move, 0, no_floors);
        if (has_given_up_) {
            return std::nullopt;
        }
        Solution<Move> solution{payoff, {move}, depth_};
        solution.line.insert(solution.line.end(), lines_[1].begin(), lines_[1].end());
        return solution;
    }

private:
    /// For each of two sides, the worth that it can already make sure of elsewhere.
    using Floors = std::array<int, 2>;
    static constexpr Floors no_floors{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};

    Payoff value_after(W world, Move move, int ply, Floors floors) {
        world.play_until_chance(move);
        return descend(world, ply + 1, floors);
    }

    Payoff descend(const W& world, int ply, Floors floors) {
        has_given_up_ = has_given_up_ || --budget_ < 0 || !pacer_.count();
        return has_given_up_ ? Payoff{} : Cpu::template run<&Solver::value>(*this, &world, ply, floors);
    }

    Payoff value(const W* world, int ply, Floors floors) {
        lines_[ply].clear();
        if (world->is_over() || ply >= horizon_) {
            depth_ = std::max(depth_, ply);
            return world->payoff();
        }
        return world->awaits_chance() ? average(*world, ply) : best(*world, ply, floors);
    }

    Payoff best(const W& world, int ply, Floors floors) {
        const std::size_t side = world.side();
        auto options = world.options();
        sort_likeliest_first(options);
        std::optional<Payoff> found;
        for (const Candidate<Move>& option : options) {
            const Payoff payoff = value_after(world, option.move, ply, floors);
            if (found && payoff.worth[side] <= found->worth[side]) {
                continue;
            }
            found = payoff;
            lines_[ply].clear();
            lines_[ply].push_back(option.move);
            for (const Move move : lines_[ply + 1]) {
                lines_[ply].push_back(move);
            }
            if (world.sides() == 2) {
                if (payoff.worth[1 - side] <= floors[1 - side]) {
                    break;
                }
                floors[side] = std::max(floors[side], payoff.worth[side]);
            }
        }
        return *found;
    }

    Payoff average(const W& world, int ply) {
        Payoff mean;
        int count = 0;
        for (const auto chance : world.chances()) {
            W next = world;
            next.settle_chance(chance);
            const Payoff payoff = descend(next, ply, no_floors);
            std::ranges::transform(mean.worth, payoff.worth, mean.worth.begin(), std::plus());
            std::ranges::transform(mean.score, payoff.score, mean.score.begin(), std::plus());
            ++count;
        }
        for (std::size_t side = 0; side < most_players; ++side) {
            mean.worth[side] /= count;
            mean.score[side] /= count;
        }
        lines_[ply].clear();
        return mean;
    }

    Pacer& pacer_;
    Nodes budget_;
    int horizon_;
    int depth_ = 0;
    bool has_given_up_ = false;
    /// The best line from each ply.
    std::array<FixedList<Move, longest_play>, longest_play + 1> lines_;
};

}  // namespace parlour::search
