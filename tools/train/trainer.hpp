#pragma once

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/cpu.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "games/rule_set.hpp"
#include "players/learnt_file.hpp"
#include "system/workers.hpp"
#include "tools/train/checkpoint_directory.hpp"
#include "tools/train/learner.hpp"
#include "tools/train/sample_exchange.hpp"
#include "tools/train/self_play.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::train {

/// Makes a game's network by rounds of self-play and fitting, or by fitting alone to samples that it is
/// given.
template <typename Game>
class Trainer {
public:
    /// The bytes of the network's file.
    static Result<std::string> run(const TrainingOptions& options, const Workers& workers) {
        const RuleSet rules = *RuleSet::of(**find_game(Game::name), options.rules);
        const auto first = options.first_network.empty() ? Game::first_network(rules)
                                                         : read_network<Game>(options.first_network);
        const auto teacher = first ? TableTeacher::open(options.tables, rules) : first.error();
        auto given = teacher ? read_samples<Game>(options.samples, rules) : teacher.error();
        if (!given) {
            return given.error();
        }
        teacher->template blend<Game>(*given);
        auto checkpoints = CheckpointDirectory::open(
            options.folder, describe_run(options, rules, first->get(), *teacher, *given));
        if (!checkpoints) {
            return checkpoints.error();
        }
        Trainer trainer(options, workers, *teacher, *std::move(checkpoints));
        std::vector<std::string> rule_lines;
        // Tables and samples are for one set of rules.
        const bool plays_alone = options.tables.empty() && options.samples.empty();
        for (const RuleSet& played : plays_alone ? Game::rules_played(rules) : std::vector{rules}) {
            rule_lines.push_back(players::rules_line(played));
            trainer.starts_.push_back(Game::start(played));
        }
        if (!given->empty()) {
            trainer.recent_.push_back(*std::move(given));
        }
        Result<void> done = trainer.resume(first->get());
        while (done && trainer.state().round <= options.rounds) {
            done = trainer.run_round();
        }
        if (!done) {
            return done.error();
        }
        if (options.kept > 0) {
            trainer.state().learner.model.average_with(**first, Learner<Game>::scales,
                                                       static_cast<float>(options.kept) / 100);
        }
        const auto network = trainer.network();
        return network_file_of<Game>(*network, std::move(rule_lines));
    }

private:
    using Network = typename Game::Network;

    struct State {
        /// The next to be played.
        int round;
        Learner<Game> learner;
    };

    /// How often a sample from self-play is learnt from, on average.
    static constexpr std::size_t passes = 5;

    Trainer(const TrainingOptions& options, const Workers& workers, const TableTeacher& teacher,
            CheckpointDirectory checkpoints)
        : options_(options), workers_(workers), teacher_(teacher), checkpoints_(std::move(checkpoints)) {}

    /// All that the result depends on.
    static std::string describe_run(const TrainingOptions& options, const RuleSet& rules,
                                    const Network* first, const TableTeacher& teacher,
                                    const Samples<Game>& given) {
        std::uint64_t samples = 0;
        for (const Sample<Game>& sample : given) {
            samples =
                hash_combine(samples + sample.position.key(), std::bit_cast<std::uint32_t>(sample.chance));
        }
        return fmt::format("{} {} rounds={} games={} nodes={} seed={} from={:x} tables={:x} samples={:x}",
                           Game::name, rules.name(), options.rounds, options.games, options.nodes,
                           options.seed, digest_of(first), teacher.digest(), samples);
    }

    bool plays_games() const { return options_.samples.empty(); }

    State& state() { return state_.front(); }
    std::unique_ptr<Network> network() { return state().learner.model.quantised(Learner<Game>::scales); }
    static std::string file_of(int round) { return fmt::format("round-{}", round); }

    Result<void> resume(const Network* first) {
        // The run will replace and remove files of these names, so any that is there must be its own.
        for (int round = 0; round <= options_.rounds; ++round) {
            if (auto own = checkpoints_.refuse_foreign(file_of(round)); !own) {
                return own;
            }
        }
        if (!checkpoints_.has("state")) {
            state().learner.model.begin(first, Learner<Game>::scales, options_.seed);
            // The first round only plays.
            state().round = plays_games() ? 0 : 1;
            return {};
        }
        auto saved = checkpoints_.load<State>("state");
        if (!saved) {
            return saved.error();
        }
        state_ = *std::move(saved);
        for (int round = TrainingOptions::oldest_in(state().round);
             plays_games() && round < std::min(state().round, options_.rounds); ++round) {
            auto samples = checkpoints_.load<Sample<Game>>(file_of(round));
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
    Result<void> run_round() {
        const search::Clock::time_point started = search::Clock::now();
        const int round = state().round;
        const std::uint64_t seed = hash_combine(options_.seed, round);
        const auto player = network();
        std::vector<Samples<Game>> games(plays_games() && round < options_.rounds ? options_.games : 0);
        float error = 0;
        workers_.share(games.size() + 1, [&](std::size_t job) {
            const Random random(hash_combine(seed, job));
            if (job > 0) {
                games[job - 1] =
                    SelfPlay<Game>(*player, options_.nodes_in(round), teacher_, starts_, random).play();
            } else if (!recent_.empty()) {
                error = fit(options_.rate_in(round), random);
            }
        });
        if (auto sound = teacher_.status(); !sound) {
            return sound;
        }
        Samples<Game>& samples = plays_games() ? recent_.emplace_back() : recent_.back();
        for (const Samples<Game>& game : games) {
            samples.insert(samples.end(), game.begin(), game.end());
        }
        const std::chrono::duration<double> time = search::Clock::now() - started;
        workers_.report(fmt::format(
            "Round {} of {}: {} positions{}, error {:.4f}, {:.1f} s", round, options_.rounds, samples.size(),
            plays_games() ? fmt::format(" at {} nodes", options_.nodes_in(round)) : "", error, time.count()));
        return save_round();
    }

    float fit(float rate, Random random) {
        const auto batches =
            static_cast<int>((plays_games() ? passes : 1) * recent_.back().size() / Game::batch_size + 1);
        return with_widest_cpu(best_instruction_set(), [&]<typename Cpu>(Cpu /*cpu*/) {
            return Cpu::template run<&Learner<Game>::fit>(
                state().learner, std::span<const Samples<Game>>(recent_), batches, rate, random);
        });
    }

    /// Games are saved before the state that needs them, and removed only after a state that does not.
    Result<void> save_round() {
        const int round = state().round++;
        Result<void> saved;
        if (plays_games() && round < options_.rounds) {
            saved = checkpoints_.save<Sample<Game>>(file_of(round), recent_.back());
        }
        if (saved) {
            saved = checkpoints_.save<State>("state", state_);
        }
        if (!saved || !plays_games()) {
            return saved;
        }
        for (int old = TrainingOptions::oldest_in(round); old < TrainingOptions::oldest_in(round + 1);
             ++old) {
            checkpoints_.discard(file_of(old));
            recent_.erase(recent_.begin());
        }
        return {};
    }

    const TrainingOptions& options_;
    const Workers& workers_;
    const TableTeacher& teacher_;
    CheckpointDirectory checkpoints_;
    std::vector<typename Game::Position> starts_;
    /// A vector of one, since a state is too large for the stack.
    std::vector<State> state_ = std::vector<State>(1);
    std::vector<Samples<Game>> recent_;
};

}  // namespace parlour::train
