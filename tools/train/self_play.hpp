#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "games/outcome.hpp"
#include "tools/train/model.hpp"
#include "tools/train/sample.hpp"
#include "tools/train/searcher.hpp"

namespace parlour::train {

/// One game of a network against itself, turned into samples by TD(lambda) over the searches' scores.
template <typename Game>
class SelfPlay {
public:
    using Position = typename Game::Position;

    /// A second start, under other rules, has one game in twelve.
    SelfPlay(const typename Game::Network& network, search::Nodes nodes, std::span<const Position> starts,
             Random random)
        : searcher_(network, nodes),
          random_(random),
          position_(starts.size() > 1 && random_.below(12) == 0 ? starts[1] : starts[0]) {}

    Samples<Game> play() {
        constexpr std::uint64_t longest_random_opening = 8;
        const std::uint64_t random_plies = random_.below(longest_random_opening + 1);
        std::optional<Verdict> verdict;
        while (!(verdict = ending())) {
            const search::RootLine best = searcher_.best_moves(position_, position_.moves(), keys_).front();
            const Move chosen(best.line[0]);
            const bool explores =
                plies_.size() < random_plies || random_.below(Game::plies_per_random_move) == 0;
            const Move played = explores ? random_.pick(position_.moves()) : chosen;
            plies_.push_back(
                {.position = position_,
                 .chance = chance_at(static_cast<float>(best.score.value) / Game::score_per_odds),
                 .is_quiet = std::ranges::count(position_.captures(), chosen) == 0,
                 .was_followed = played == chosen});
            position_ = position_.after(played);
        }
        return samples(*verdict);
    }

private:
    using Move = typename Position::Move;

    struct Ply {
        Position position;
        float chance;
        /// The search resolves captures itself, so the network need not learn them.
        bool is_quiet;
        /// What comes after a random move says nothing of this position.
        bool was_followed;
    };

    /// Adds the position to those that could recur.
    std::optional<Verdict> ending() {
        if (position_.quiet_plies() == 0) {
            keys_.clear();
        }
        const bool is_cycle =
            std::ranges::count(keys_, position_.key()) > 0 ||
            position_.quiet_plies() >= std::min(Game::most_quiet_plies, search::quiet_limit_of(position_));
        keys_.push_back(position_.key());
        const std::optional<Verdict> verdict = position_.verdict();
        return !verdict && is_cycle ? position_.cycle_verdict() : verdict;
    }

    Samples<Game> samples(Verdict last) const {
        // Lambda is the share of a target that comes from the rest of the game. The discount favours sooner
        // wins.
        constexpr float lambda = 0.75F;
        constexpr float discount = 0.998F;
        Samples<Game> samples;
        float chance = (1 + static_cast<float>(last)) / 2;
        for (std::size_t left = plies_.size(); left > 0; --left) {
            const Ply& ply = plies_[left - 1];
            const float weight = ply.was_followed ? lambda : 0;
            chance = 0.5F + discount * (weight * (1 - chance) + (1 - weight) * ply.chance - 0.5F);
            if (ply.is_quiet) {
                samples.push_back({ply.position, chance});
            }
        }
        return samples;
    }

    Searcher<Game> searcher_;
    Random random_;
    Position position_;
    std::vector<std::uint64_t> keys_;
    std::vector<Ply> plies_;
};

}  // namespace parlour::train
