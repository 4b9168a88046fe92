#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "games/outcome.hpp"
#include "tools/train/model.hpp"
#include "tools/train/searcher.hpp"
#include "tools/train/shared/sample.hpp"
#include "tools/train/shared/table_teacher.hpp"

namespace parlour::train {

/// One game of a network against itself, turned into samples by TD(lambda) over the searches' scores, and by
/// the tables where they hold the position.
template <typename Game>
class SelfPlay {
public:
    using Position = typename Game::Position;

    /// A second start, under other rules, has one game in twelve.
    SelfPlay(const typename Game::Network& network, search::Nodes nodes, const TableTeacher& teacher,
             std::span<const Position> starts, Random random)
        : searcher_(network, nodes),
          nodes_(nodes),
          teacher_(teacher),
          random_(random),
          position_(opening_from(starts.size() > 1 && random_.below(12) == 0 ? starts[1] : starts[0])),
          exact_(teacher.chance<Game>(position_)) {}

    Samples<Game> play() {
        std::optional<Verdict> verdict;
        while (!(verdict = ending())) {
            if (exact_ && Game::plies_in_tables && random_.below(*Game::plies_in_tables) == 0) {
                add_samples(*exact_);
                return std::move(samples_);
            }
            // With the tables to judge it, a random move spoils no target.
            const int plies_per_random_move = Game::plies_per_random_move / (exact_ ? 4 : 1);
            make_move(random_.below(plies_per_random_move) == 0);
        }
        add_samples((1 + static_cast<float>(*verdict)) / 2);
        return std::move(samples_);
    }

private:
    using Move = typename Position::Move;
    using Moves = typename Position::Moves;

    struct Ply {
        Position position;
        /// By the search, and by the tables.
        float chance;
        std::optional<float> exact;
        /// What comes after a random move says nothing of this position.
        bool was_followed;
    };

    struct Choice {
        Move move;
        float chance;
    };

    /// Games that began alike would go on alike, and the network would learn them by heart. There are far
    /// fewer short openings than long ones, so they are seldom chosen.
    Position opening_from(Position position) {
        const auto length = [this] { return random_.below(Game::longest_opening + 1); };
        for (auto plies = std::max({length(), length(), length()}); plies > 0 && !position.verdict();
             --plies) {
            position = position.after(random_.pick(position.moves()));
        }
        return position;
    }

    Choice best_of(const Moves& moves) {
        // Games part wherever two moves are close. That is worth the small slips that it puts in the targets.
        std::vector<search::RootMove> choices;
        for (const Move move : moves) {
            choices.push_back({move.code(), static_cast<int>(random_.below(Game::move_noise + 1))});
        }
        // The tables give the target, so the search need only find a likely move.
        const search::Nodes nodes = exact_ ? nodes_ / 12 : nodes_;
        const search::RootLine best = searcher_.best_moves(position_, choices, keys_, nodes).front();
        return {Move(best.line[0]), chance_at(static_cast<float>(best.score.value) / Game::score_per_odds)};
    }

    /// Most moves that the tables show to be errors are taken back, which keeps the game close. Each is a
    /// sample of what the network gets wrong.
    void make_move(bool explores) {
        Moves moves = position_.moves();
        for (;;) {
            const Choice best = best_of(moves);
            const Move move = explores ? random_.pick(moves) : best.move;
            const Position next = position_.after(move);
            const std::optional<float> exact = teacher_.chance<Game>(next);
            if (!TableTeacher::is_error(exact_, exact) || moves.size() == 1 || random_.below(3) == 0) {
                plies_.push_back({.position = position_,
                                  .chance = best.chance,
                                  .exact = exact_,
                                  .was_followed = move == best.move});
                position_ = next;
                exact_ = exact;
                return;
            }
            samples_.push_back({next, TableTeacher::blend(*exact, (*exact + 1 - best.chance) / 2)});
            moves.erase(move);
        }
    }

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

    /// `last` is the chance of the side to move where the game stopped.
    void add_samples(float last) {
        // The discount favours sooner wins.
        constexpr float discount = 0.998F;
        float practical = last;
        float target = practical;
        for (std::size_t left = plies_.size(); left > 0; --left) {
            const Ply& ply = plies_[left - 1];
            // Lambda is the share that comes from the rest of the game. Beside the tables, a search adds
            // little.
            const float lambda = !ply.was_followed ? 0 : ply.exact ? 0.95F : 0.75F;
            const float later = ply.exact ? practical : target;
            practical = 0.5F + discount * (lambda * (1 - later) + (1 - lambda) * ply.chance - 0.5F);
            target = ply.exact ? TableTeacher::blend(*ply.exact, practical) : practical;
            samples_.push_back({ply.position, target});
            if (ply.exact) {
                add_near_misses(ply, practical);
            }
        }
    }

    /// Positions that differ a little from a ply's cost no search, and show which details decide it.
    void add_near_misses(const Ply& ply, float practical) {
        for (const Position& near : Game::near_misses(ply.position, random_)) {
            if (const std::optional<float> exact = teacher_.chance<Game>(near)) {
                const float likely = *exact == *ply.exact ? practical : (3 * *exact + practical) / 4;
                samples_.push_back({near, TableTeacher::blend(*exact, likely)});
            }
        }
    }

    Searcher<Game> searcher_;
    search::Nodes nodes_;
    const TableTeacher& teacher_;
    Random random_;
    Position position_;
    std::optional<float> exact_;
    std::vector<std::uint64_t> keys_;
    std::vector<Ply> plies_;
    Samples<Game> samples_;
};

}  // namespace parlour::train
