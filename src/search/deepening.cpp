#include "search/deepening.hpp"

#include <algorithm>

#include "search/threads.hpp"

namespace parlour::search {
namespace {

Score with_bonus(Score score, int bonus) {
    return is_decisive(score) ? score : score + bonus;
}

/// One thread's iterations.
class Deepening {
public:
    Deepening(const Plan& plan, Control& control, int thread)
        : plan_(plan),
          control_(control),
          thread_(thread),
          pacer_(control, thread == 0 ? Pacer::Role::main : Pacer::Role::helper, plan.nodes),
          tree_(plan.make_tree(pacer_)),
          wanted_(std::min(plan.variations, plan.moves.size())) {
        for (const RootMove move : plan.moves) {
            candidates_.push_back({move});
        }
    }

    std::vector<RootLine> run() {
        const int plies = control_.limits().plies().value_or(max_depth.value);
        const Depth last{std::max(1, std::min(plan_.depth.value, plies))};
        for (Depth depth{1}; iterate(depth) && depth < last;
             depth = std::min(plan_.stride.after(depth), last)) {
            if (thread_ == 0) {
                if (is_settled(depth) || !control_.has_time_to_go_on(100 + unrest_)) {
                    break;
                }
                pacer_.publish();
                plan_.report(best_);
                if (control_.is_halted()) {
                    break;
                }
            }
        }
        return best_;
    }

private:
    struct Candidate {
        RootMove move;
        RootLine variation;
        bool is_exact = false;

        Score merit() const { return with_bonus(variation.score, move.bonus); }
    };

    /// False if it was halted.
    bool iterate(Depth depth) {
        for (std::size_t rank = 0; rank < wanted_; ++rank) {
            if (!find_rank(rank, depth)) {
                // A score that failed high is only a bound, and is worth having only for a new move.
                const Candidate& front = candidates_.front();
                if (plan_.uses_unfinished_iteration && wanted_ == 1 && !best_.empty() &&
                    front.variation.depth == depth &&
                    (front.is_exact || front.move.code != best_.front().line[0])) {
                    best_ = {front.variation};
                }
                return false;
            }
        }
        const std::span ranked(candidates_.data(), wanted_);
        std::ranges::stable_sort(ranked, std::greater(), &Candidate::merit);
        const bool changed_mind = !best_.empty() && best_.front().line[0] != ranked.front().move.code;
        unrest_ = unrest_ / 2 + (changed_mind ? 60 : 0);
        best_.clear();
        for (const Candidate& candidate : ranked) {
            best_.push_back(candidate.variation);
        }
        return true;
    }

    /// Brings the best of the moves from `rank` on to `rank`. A narrow window about its last score is tried
    /// first, and widened until the score falls inside.
    bool find_rank(std::size_t rank, Depth depth) {
        int margin = plan_.stride.aspiration;
        const auto widened = [](Score score, int by) {
            const Score edge = score + by;
            return is_decisive(score) || is_decisive(edge) ? Score{by < 0 ? -infinity : infinity} : edge;
        };
        Window window;
        if (margin > 0 && depth > 4) {
            const Score last = with_bonus(best_[rank].score, candidates_[rank].move.bonus);
            window = {widened(last, -margin), widened(last, margin)};
        }
        while (const std::optional<Score> score = search_root(rank, window, depth)) {
            margin *= 3;
            if (*score <= window.alpha) {
                window.alpha = widened(*score, -margin);
            } else if (*score >= window.beta) {
                window.beta = widened(*score, margin);
            } else {
                return true;
            }
        }
        return false;
    }

    std::optional<Score> search_root(std::size_t rank, Window window, Depth depth) {
        Score best = -infinity;
        const auto first = candidates_.begin() + static_cast<std::ptrdiff_t>(rank);
        for (auto each = first; each != candidates_.end() && best < window.beta; ++each) {
            const auto [code, bonus] = each->move;
            const auto value =
                tree_->value_of(code, {with_bonus(window.alpha, -bonus), window.beta}, depth, each == first);
            if (!value) {
                return std::nullopt;
            }
            best = std::max(best, with_bonus(value->score, bonus));
            if (best > window.alpha) {
                window.alpha = best;
                each->variation = {depth, value->deepest, value->score, prefixed(code, value->replies)};
                each->is_exact = best < window.beta;
                std::rotate(first, each, each + 1);
            }
        }
        return best;
    }

    /// Whether a forced end has been found that more depth is unlikely to shorten.
    bool is_settled(Depth depth) const {
        constexpr int spare_plies = 10;
        const Limits& limits = control_.limits();
        if (limits.mate_plies) {
            return best_.front().score >= mate - *limits.mate_plies;
        }
        return !limits.depth && std::ranges::all_of(best_, [depth](const RootLine& variation) {
            return is_mate(variation.score) && depth >= plies_to_mate(variation.score) + spare_plies;
        });
    }

    const Plan& plan_;
    Control& control_;
    int thread_;
    Pacer pacer_;
    std::unique_ptr<Tree> tree_;
    std::size_t wanted_;
    std::vector<Candidate> candidates_;
    std::vector<RootLine> best_;
    /// The extra time, in percent, that recent changes of the best move call for.
    int unrest_ = 0;
};

}  // namespace

std::vector<RootLine> deepen(const Plan& plan, Control& control) {
    // With no helpers to halt, the control stays free for another search.
    if (plan.threads == 1) {
        return Deepening(plan, control, 0).run();
    }
    std::vector<std::vector<RootLine>> found(plan.threads);
    run_threads(control, plan.threads,
                [&](int thread) { found[thread] = Deepening(plan, control, thread).run(); });
    // The first thread always has a result, but on a busy machine another may have got further.
    return *std::ranges::max_element(found, {}, [](const std::vector<RootLine>& variations) {
        return variations.empty() ? Depth{0} : variations.front().depth;
    });
}

}  // namespace parlour::search
