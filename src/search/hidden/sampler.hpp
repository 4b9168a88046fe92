#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "base/fixed_list.hpp"
#include "search/hidden/race.hpp"
#include "search/hidden/tree.hpp"
#include "search/hidden/world.hpp"
#include "search/pacer.hpp"

namespace parlour::search {

/// One thread of an information-set Monte Carlo tree search with a tree for each player. It guesses a world,
/// and plays it out after each of the root's moves: by the trees while they last, then by the usual moves.
template <Determinizer G>
class Sampler {
public:
    using W = decltype(std::declval<G&>().next(std::declval<Random&>(), std::declval<Nodes&>()));
    using Move = typename W::Move;

    /// A play-out stops after `horizon` plies. A move's bonus is added to its worth in every world.
    Sampler(G determinizer, std::span<const Move> moves, std::span<const int> bonuses, int horizon,
            std::uint64_t seed, std::span<std::byte> memory)
        : determinizer_(std::move(determinizer)),
          moves_(moves),
          bonuses_(bonuses),
          horizon_(horizon),
          random_(seed),
          trees_(memory),
          roots_(moves.size()),
          results_(moves.size()) {}

    /// Tries those moves in one more world. If a limit cuts that short, it counts for nothing.
    bool sample(const std::vector<std::size_t>* moves, Pacer* pacer) {
        Nodes guessing = 0;
        const W world = determinizer_.next(random_, guessing);
        if (!pacer->count_singly(guessing)) {
            return false;
        }
        trials_.clear();
        for (const std::size_t move : *moves) {
            const auto [payoff, plies] = play_out(world, move);
            if (!pacer->count_singly(plies)) {
                return false;
            }
            trials_.push_back(
                {move, payoff.worth[world.side()] + bonuses_[move], payoff.score[world.side()]});
            depth_ = std::max(depth_, plies);
        }
        results_.record(trials_);
        return true;
    }

    /// What has been found since it was last absorbed.
    Race& results() { return results_; }
    /// The plies of the longest play-out.
    int depth() const { return depth_; }

private:
    using Node = typename InformationTrees<Move>::Node;
    using Edge = typename InformationTrees<Move>::Edge;

    struct Step {
        Node* node;
        Edge* edge;
        std::size_t side;
    };
    using Steps = FixedList<Step, longest_play>;

    std::pair<Payoff, int> play_out(W world, std::size_t move) {
        // For each player, where its next node is to be found; null once it has left its tree.
        std::array<Node**, most_players> places{};
        for (std::size_t player = 0; player < most_players; ++player) {
            if (player == world.player() || determinizer_.has_few_worlds()) {
                places[player] = &roots_[move][player];
            }
        }
        Steps path;
        world.play(moves_[move]);
        int plies = 1;
        for (; plies < horizon_ && !world.is_over(); ++plies) {
            Node**& place = places[world.player()];
            const Edge* const edge =
                place != nullptr && world.has_choice() ? descend(world, place, path) : nullptr;
            world.play(edge != nullptr ? edge->option.move : world.usual_move());
        }
        const Payoff payoff = world.payoff();
        for (const auto [node, edge, side] : path) {
            node->record(payoff.worth[side]);
            if (edge != nullptr) {
                ++edge->visits;
                edge->worth += payoff.worth[side];
            }
        }
        return {payoff, plies};
    }

    /// The edge to take, if the tree has one.
    Edge* descend(const W& world, Node**& place, Steps& path) {
        constexpr std::int64_t visits_to_expand = 32;
        Node* const node = trees_.find(*std::exchange(place, nullptr), world.information());
        if (node == nullptr) {
            return nullptr;
        }
        if (node->visits == visits_to_expand) {
            trees_.expand(*node, world.options());
        }
        Edge* const edge = node->edges.empty() ? nullptr : &node->select();
        place = edge != nullptr ? &edge->next : nullptr;
        path.push_back({node, edge, world.side()});
        return edge;
    }

    G determinizer_;
    std::span<const Move> moves_;
    std::span<const int> bonuses_;
    int horizon_;
    Random random_;
    InformationTrees<Move> trees_;
    /// For each move and player.
    std::vector<std::array<Node*, most_players>> roots_;
    std::vector<Race::Trial> trials_;
    Race results_;
    int depth_ = 0;
};

}  // namespace parlour::search
