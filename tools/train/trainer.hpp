#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/cpu.hpp"
#include "base/hash.hpp"
#include "system/workers.hpp"
#include "tools/train/course.hpp"
#include "tools/train/learner.hpp"
#include "tools/train/self_play.hpp"
#include "tools/train/workshop.hpp"

namespace parlour::train {

/// Makes a game's network from nothing, by rounds of self-play and fitting.
template <typename Subject>
class Trainer {
public:
    /// The bytes of the network's file.
    static Result<std::string> run(const Course& course, const Workers& workers) {
        auto workshop = Workshop::open(
            course.folder, fmt::format("{} rounds={} games={} nodes={} seed={}", Subject::game, course.rounds,
                                       course.games, course.nodes, course.seed));
        if (!workshop) {
            return workshop.error();
        }
        Trainer trainer(course, workers, *std::move(workshop));
        Result<void> done = trainer.resume();
        while (done && trainer.state().round <= course.rounds) {
            done = trainer.go_round();
        }
        if (!done) {
            return done.error();
        }
        const auto network = trainer.network();
        return std::string(bytes_of(std::span<const Network>(network.get(), 1)));
    }

private:
    using Network = typename Subject::Network;

    struct State {
        /// The next to be played.
        int round;
        Learner<Subject> learner;
    };

    /// How often a sample is learnt from, on average.
    static constexpr std::size_t passes = 5;

    Trainer(const Course& course, const Workers& workers, Workshop workshop)
        : course_(course), workers_(workers), workshop_(std::move(workshop)) {}

    State& state() { return state_.front(); }
    std::unique_ptr<Network> network() { return state().learner.model.quantised(Subject::score_per_odds); }
    static std::string file_of(int round) { return fmt::format("round-{}", round); }

    Result<void> resume() {
        if (!workshop_.has("state")) {
            Random random(course_.seed);
            state().learner.model.randomise(random);
            return {};
        }
        auto saved = workshop_.load<State>("state");
        if (!saved) {
            return saved.error();
        }
        state_ = *std::move(saved);
        for (int round = Course::oldest_in(state().round); round < std::min(state().round, course_.rounds);
             ++round) {
            auto samples = workshop_.load<Sample<Subject>>(file_of(round));
            if (!samples) {
                return samples.error();
            }
            recent_.push_back(*std::move(samples));
        }
        workers_.report(fmt::format("Going on after round {}", state().round - 1));
        return {};
    }

    /// One thread fits the model while the others play with its last state, so that none waits. The first
    /// round has nothing to fit, and the last no games.
    Result<void> go_round() {
        const search::Clock::time_point started = search::Clock::now();
        const int round = state().round;
        const std::uint64_t seed = hash_combine(course_.seed, round);
        const auto player = network();
        std::vector<Samples<Subject>> games(round < course_.rounds ? course_.games : 0);
        float error = 0;
        workers_.share(games.size() + 1, [&](std::size_t job) {
            const Random random(hash_combine(seed, job));
            if (job > 0) {
                games[job - 1] = SelfPlay<Subject>(*player, course_.nodes_in(round), random).play();
            } else if (!recent_.empty()) {
                error = fit(course_.rate_in(round), random);
            }
        });
        Samples<Subject>& samples = recent_.emplace_back();
        for (const Samples<Subject>& game : games) {
            samples.insert(samples.end(), game.begin(), game.end());
        }
        const std::chrono::duration<double> time = search::Clock::now() - started;
        workers_.report(fmt::format("Round {} of {}: {} positions at {} nodes, error {:.4f}, {:.1f} s", round,
                                    course_.rounds, samples.size(), course_.nodes_in(round), error,
                                    time.count()));
        return close_round();
    }

    float fit(float rate, Random random) {
        const auto batches =
            static_cast<int>(passes * recent_.back().size() / Learner<Subject>::batch_size + 1);
        return with_cpu(best_instruction_set(), [&]<typename Cpu>(Cpu /*cpu*/) {
            return Cpu::template run<&Learner<Subject>::fit>(
                state().learner, std::span<const Samples<Subject>>(recent_), batches, rate, random);
        });
    }

    /// The games are saved before the state that needs them, and outlive it.
    Result<void> close_round() {
        const int round = state().round++;
        Result<void> saved;
        if (round < course_.rounds) {
            saved = workshop_.save<Sample<Subject>>(file_of(round), recent_.back());
        }
        if (saved) {
            saved = workshop_.save<State>("state", state_);
        }
        if (!saved) {
            return saved;
        }
        for (int old = Course::oldest_in(round); old < Course::oldest_in(round + 1); ++old) {
            workshop_.discard(file_of(old));
            recent_.erase(recent_.begin());
        }
        return {};
    }

    const Course& course_;
    const Workers& workers_;
    Workshop workshop_;
    /// One, on the heap.
    std::vector<State> state_ = std::vector<State>(1);
    std::vector<Samples<Subject>> recent_;
};

}  // namespace parlour::train
