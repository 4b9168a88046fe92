#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "base/hash.hpp"
#include "search/concepts.hpp"
#include "search/evaluation.hpp"
#include "search/units.hpp"

namespace parlour::search {

/// What the side to move at the root gains by playing on against an opponent who errs more than it does. A
/// draw gains nothing.
class Contempt {
public:
    Contempt() = default;
    constexpr Contempt(int weight, std::size_t seat)
        : weight_(weight), salt_(weight == 0 ? 0 : hash_combine(weight, seat)) {}

    /// What is added to the mover's score, where the root's side has these prospects.
    constexpr int bonus(int prospects, Ply ply) const {
        constexpr int percent_per_weight = 4;
        return (is_roots_turn(ply) ? weight_ : -weight_) * (percent_per_weight + prospects) /
               percent_per_weight;
    }

    /// With the bonus. A side that wants a draw has no use for prospects.
    template <GameEvaluator Evaluator>
    Evaluation evaluate(const Evaluator& evaluator, const typename Evaluator::Position& position,
                        Ply ply) const {
        if constexpr (RatesProspects<Evaluator>) {
            if (weight_ > 0) {
                const auto [impartial, prospects] = evaluator.evaluate(position, is_roots_turn(ply));
                const int roots_score = is_roots_turn(ply) ? impartial.score : -impartial.score;
                return {impartial.score + bonus(tempered(prospects, roots_score), ply), impartial.doubt};
            }
        }
        const Evaluation impartial{evaluator.evaluate(position)};
        return {impartial.score + bonus(0, ply), impartial.doubt};
    }

    /// The score of a root's line without the bonus, by the position at its end.
    template <GameEvaluator Evaluator>
    Score removed_from(Score score, const Evaluator& evaluator, const typename Evaluator::Position& end,
                       Ply ply) const {
        if (score == 0 || is_decisive(score) || end.verdict()) {
            return score;
        }
        const int added = evaluate(evaluator, end, ply).score - Evaluation{evaluator.evaluate(end)}.score;
        return score - (is_roots_turn(ply) ? added : -added);
    }

    /// Keeps scores with different bonuses apart in the hash table.
    constexpr std::uint64_t salt() const { return salt_; }

private:
    static constexpr bool is_roots_turn(Ply ply) { return ply.value % 2 == 0; }

    /// Prospects are those of a draw. As the score leaves one they go to all or nothing, so that they cannot
    /// make up for a clear loss, or outweigh a clear win.
    static constexpr int tempered(int prospects, int score) {
        constexpr int drawn = 32;
        constexpr int span = 128;
        const int decided = std::clamp(std::abs(score) - drawn, 0, span);
        return prospects + ((score > 0 ? 100 : 0) - prospects) * decided / span;
    }

    int weight_ = 0;
    std::uint64_t salt_ = 0;
};

}  // namespace parlour::search
