#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstring>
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
#include "tools/train/self_play.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::train {

/// Makes a game's network by rounds of self-play and fitting.
template <typename Game>
class Trainer {
public:
    /// The bytes of the network's file.
    static Result<std::string> run(const TrainingOptions& options, const Workers& workers) {
        const auto rules = RuleSet::of(**find_game(Game::name), options.rules);
        const auto first = rules ? first_weights(options, *rules) : rules.error();
        if (!first) {
            return first.error();
        }
        auto checkpoints = CheckpointDirectory::open(
            options.folder,
            fmt::format("{} {} rounds={} games={} nodes={} seed={} from={:x}", Game::name, rules->name(),
                        options.rounds, options.games, options.nodes, options.seed, hash_text(*first)));
        if (!checkpoints) {
            return checkpoints.error();
        }
        Trainer trainer(options, workers, *std::move(checkpoints));
        players::LearntFile file;
        for (const RuleSet& played : Game::rules_played(*rules)) {
            file.rules.push_back(players::rules_line(played));
            trainer.starts_.push_back(Game::start(played));
        }
        Result<void> done = trainer.resume(*first);
        while (done && trainer.state().round <= options.rounds) {
            done = trainer.run_round();
        }
        if (!done) {
            return done.error();
        }
        const auto network = trainer.network();
        file.body = bytes_of(std::span<const Network>(network.get(), 1));
        return file.bytes(kind());
    }

    static bool recognises(const std::filesystem::path& file) {
        return kind().is_claimed_by(read_head(file, players::learnt_header_size));
    }

private:
    using Network = typename Game::Network;

    struct State {
        /// The next to be played.
        int round;
        Learner<Game> learner;
    };

    /// How often a sample is learnt from, on average.
    static constexpr std::size_t passes = 5;

    Trainer(const TrainingOptions& options, const Workers& workers, CheckpointDirectory checkpoints)
        : options_(options), workers_(workers), checkpoints_(std::move(checkpoints)) {}

    static players::LearntKind kind() {
        return players::LearntKind::network<Game::Encoder::shape>(Game::name);
    }

    /// The bytes of the network that the run begins with. With none it begins at random.
    static Result<std::string> first_weights(const TrainingOptions& options, const RuleSet& rules) {
        if (options.first_network.empty()) {
            return Game::first_weights(rules);
        }
        constexpr std::size_t largest_network = 64 << 20;
        const Result<std::string> bytes = read_file(options.first_network, largest_network);
        if (!bytes) {
            return bytes.error();
        }
        const auto file = players::LearntFile::read(*bytes, kind());
        if (!file) {
            return file.error().within(printable(options.first_network.string()));
        }
        return std::string(file->body);
    }

    void begin_with(std::string_view weights) {
        if (weights.empty()) {
            Random random(options_.seed);
            state().learner.model.randomise(random);
            return;
        }
        const auto first = std::make_unique<Network>();
        std::memcpy(first.get(), weights.data(), sizeof(Network));
        state().learner.model.copy(*first, Game::score_per_odds);
    }

    State& state() { return state_.front(); }
    std::unique_ptr<Network> network() { return state().learner.model.quantised(Game::score_per_odds); }
    static std::string file_of(int round) { return fmt::format("round-{}", round); }

    Result<void> resume(std::string_view first) {
        // The run will replace and remove files of these names, so any that is there must be its own.
        for (int round = 0; round <= options_.rounds; ++round) {
            if (auto own = checkpoints_.refuse_foreign(file_of(round)); !own) {
                return own;
            }
        }
        if (!checkpoints_.has("state")) {
            begin_with(first);
            return {};
        }
        auto saved = checkpoints_.load<State>("state");
        if (!saved) {
            return saved.error();
        }
        state_ = *std::move(saved);
        for (int round = TrainingOptions::oldest_in(state().round);
             round < std::min(state().round, options_.rounds); ++round) {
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
        std::vector<Samples<Game>> games(round < options_.rounds ? options_.games : 0);
        float error = 0;
        workers_.share(games.size() + 1, [&](std::size_t job) {
            const Random random(hash_combine(seed, job));
            if (job > 0) {
                games[job - 1] = SelfPlay<Game>(*player, options_.nodes_in(round), starts_, random).play();
            } else if (!recent_.empty()) {
                error = fit(options_.rate_in(round), random);
            }
        });
        Samples<Game>& samples = recent_.emplace_back();
        for (const Samples<Game>& game : games) {
            samples.insert(samples.end(), game.begin(), game.end());
        }
        const std::chrono::duration<double> time = search::Clock::now() - started;
        workers_.report(fmt::format("Round {} of {}: {} positions at {} nodes, error {:.4f}, {:.1f} s", round,
                                    options_.rounds, samples.size(), options_.nodes_in(round), error,
                                    time.count()));
        return save_round();
    }

    float fit(float rate, Random random) {
        const auto batches = static_cast<int>(passes * recent_.back().size() / Learner<Game>::batch_size + 1);
        return with_cpu(best_instruction_set(), [&]<typename Cpu>(Cpu /*cpu*/) {
            return Cpu::template run<&Learner<Game>::fit>(
                state().learner, std::span<const Samples<Game>>(recent_), batches, rate, random);
        });
    }

    /// Games are saved before the state that needs them, and removed only after a state that does not.
    Result<void> save_round() {
        const int round = state().round++;
        Result<void> saved;
        if (round < options_.rounds) {
            saved = checkpoints_.save<Sample<Game>>(file_of(round), recent_.back());
        }
        if (saved) {
            saved = checkpoints_.save<State>("state", state_);
        }
        if (!saved) {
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
    CheckpointDirectory checkpoints_;
    std::vector<typename Game::Position> starts_;
    /// A vector of one, since a state is too large for the stack.
    std::vector<State> state_ = std::vector<State>(1);
    std::vector<Samples<Game>> recent_;
};

}  // namespace parlour::train
