#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <mutex>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "search/hidden/sampler.hpp"
#include "search/hidden/solver.hpp"
#include "search/threads.hpp"

namespace parlour::search {

/// What a search for a game with hidden information thinks of a move.
template <typename Move>
struct Estimate {
    int depth;
    int score;
    /// In parts of `whole_game`.
    int worth;
    /// The move, and its continuation if the solver found one.
    std::vector<Move> line;
};

struct HiddenSearchOptions {
    std::uint64_t seed = 0;
    /// Each move gets a random bonus of up to this much worth.
    int margin = 0;
    int threads = 1;
    /// Whether every move's score is wanted, and not only which is best.
    bool ranks_all = false;
    /// Whether all the worlds are one, but for chance events to come.
    bool is_solvable = false;
    /// For the trees. With none, every play-out is made of the usual moves.
    std::span<std::byte> memory;
    /// For `Race::presume`: one for each move, or none.
    std::vector<std::int64_t> presumed_worths;
    int presumed_worlds = 0;
    /// A limit of the player's own, beside those of the `Control`.
    Nodes nodes = std::numeric_limits<Nodes>::max();
};

/// Samples worlds on several threads until a limit is reached. Where nothing is hidden, the first thread
/// gives most of its work to the solver, whose answer ends the search.
template <Determinizer G, typename Cpu>
class HiddenSearch {
public:
    using Move = typename Sampler<G>::Move;
    using Estimates = std::vector<Estimate<Move>>;
    using Report = std::function<void(const Estimates&)>;

    /// Among moves that look equal, the earlier is preferred.
    HiddenSearch(G determinizer, std::vector<Move> moves, const HiddenSearchOptions& options,
                 Control& control)
        : determinizer_(std::move(determinizer)),
          moves_(std::move(moves)),
          options_(options),
          control_(control),
          depth_limit_(control.limits().plies()),
          horizon_(std::clamp(depth_limit_.value_or(longest_play), 1, longest_play)),
          every_move_(moves_.size()),
          race_(moves_.size()) {
        std::iota(every_move_.begin(), every_move_.end(), 0);
        race_.presume(options.presumed_worths, options.presumed_worlds);
        Random random(options.seed);
        Nodes uncounted = 0;
        root_ = G(determinizer_).next(random, uncounted);
        std::generate_n(std::back_inserter(bonuses_), moves_.size(),
                        [&] { return static_cast<int>(random.below(options.margin + 1)); });
    }

    /// Every move, the best first. `report` is called each time that the work has doubled.
    Estimates run(const Report& report) {
        run_threads(control_, options_.threads, [&](int thread) { work(thread, report); });
        return is_solved() ? solved_estimates() : sampled_estimates();
    }

private:
    static constexpr int worlds_per_round = 16;
    /// A depth ends the search after this many worlds for each ply of the horizon.
    static constexpr std::int64_t worlds_per_ply = 512;

    void work(int thread, const Report& report) {
        Pacer pacer(control_, thread == 0 ? Pacer::Role::main : Pacer::Role::helper, options_.nodes);
        const std::size_t share = options_.memory.size() / options_.threads;
        Sampler<G> sampler(determinizer_, moves_, bonuses_, horizon_, hash_combine(options_.seed, thread),
                           options_.memory.subspan(thread * share, share));
        std::vector<std::size_t> contenders = every_move_;
        Nodes next_solve = 256;
        Nodes next_report = 1 << 16;
        while (sample_round(sampler, contenders, pacer)) {
            if (thread != 0) {
                continue;
            }
            pacer.publish();
            if (options_.is_solvable && control_.nodes() >= next_solve) {
                next_solve = 4 * control_.nodes();
                if (solve(pacer, next_solve / 2)) {
                    return;
                }
            }
            // With one contender left, half of a move's share of the clock is plenty.
            if (!control_.has_time_to_go_on(contenders.size() == 1 ? 50 : 150)) {
                return;
            }
            if (control_.nodes() >= next_report) {
                next_report = 2 * control_.nodes();
                report(sampled_estimates());
            }
        }
    }

    /// Tries every move in one world, so that none is given up for good, and the contenders in the rest.
    /// Returns whether to go on.
    bool sample_round(Sampler<G>& sampler, std::vector<std::size_t>& contenders, Pacer& pacer) {
        bool may_go_on = true;
        for (int world = 0; world < worlds_per_round && may_go_on; ++world) {
            const auto* const moves = world == 0 || contenders.size() == 1 ? &every_move_ : &contenders;
            may_go_on = Cpu::template run<&Sampler<G>::sample>(sampler, moves, &pacer);
        }
        const std::lock_guard lock(mutex_);
        race_.absorb(sampler.results());
        depth_ = std::max(depth_, sampler.depth());
        if (!options_.ranks_all) {
            contenders = race_.contenders();
        }
        return may_go_on && (!depth_limit_ || race_.worlds() < worlds_per_ply * horizon_);
    }

    /// Goes on from the first move that is not yet solved.
    bool solve(Pacer& pacer, Nodes budget) {
        Solver<typename Sampler<G>::W, Cpu> solver(pacer, budget, horizon_);
        while (!is_solved()) {
            auto solution = solver.solve(*root_, moves_[solutions_.size()]);
            if (!solution) {
                return false;
            }
            solution->payoff.worth[root_->side()] += bonuses_[solutions_.size()];
            solutions_.push_back(*std::move(solution));
        }
        return true;
    }

    bool is_solved() const { return solutions_.size() == moves_.size(); }

    Estimates solved_estimates() {
        const std::size_t side = root_->side();
        std::ranges::stable_sort(solutions_, std::greater(), [side](const Solution<Move>& solution) {
            return solution.payoff.worth[side];
        });
        Estimates estimates;
        for (const auto& [payoff, line, depth] : solutions_) {
            estimates.push_back({depth, payoff.score[side], payoff.worth[side], line});
        }
        return estimates;
    }

    Estimates sampled_estimates() {
        const std::lock_guard lock(mutex_);
        Estimates estimates;
        for (const std::size_t move : race_.ranking()) {
            const bool is_sampled = race_.worlds() > 0;
            estimates.push_back({std::max(depth_, 1),
                                 is_sampled ? race_.score(move) : root_->payoff().score[root_->side()],
                                 is_sampled ? race_.worth(move) : root_->payoff().worth[root_->side()],
                                 {moves_[move]}});
        }
        return estimates;
    }

    G determinizer_;
    std::vector<Move> moves_;
    std::vector<int> bonuses_;
    HiddenSearchOptions options_;
    Control& control_;
    std::optional<int> depth_limit_;
    int horizon_;
    std::vector<std::size_t> every_move_;
    /// Any one of the worlds.
    std::optional<typename Sampler<G>::W> root_;
    std::vector<Solution<Move>> solutions_;

    std::mutex mutex_;
    Race race_;
    int depth_ = 0;
};

}  // namespace parlour::search
