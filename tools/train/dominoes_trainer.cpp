#include "tools/train/dominoes_trainer.hpp"

#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "base/cpu.hpp"
#include "base/hash.hpp"
#include "games/dominoes/game.hpp"
#include "tools/train/adam.hpp"
#include "tools/train/checkpoint_directory.hpp"
#include "tools/train/network_file.hpp"
#include "tools/train/play_trials.hpp"

namespace parlour::dominoes {
namespace {

struct TrainableDominoes {
    using Encoder = dominoes::Encoder;
    using Network = dominoes::Network;
    static constexpr std::string_view name = "dominoes";
};

using Trials = std::vector<PlayTrial>;
using FloatNetwork = train::Model<Encoder::shape>;

/// The model's output of 1 is ten pips.
constexpr FloatNetwork::Outputs output_scale{1000};
constexpr int hands_per_job = 50;

struct TrialLearner : train::Adam<Encoder::shape> {
    /// The next to be played.
    int round;

    /// One pass, with a step for every so many jobs. Returns the root mean square of the error, in pips.
    float fit(std::span<const Trials> jobs, float rate) {
        constexpr std::size_t jobs_per_step = 8;
        const auto gradient = std::make_unique<FloatNetwork>();
        double squared_errors = 0;
        std::size_t count = 0;
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            for (std::span<const PlayTrial> rest = jobs[job]; !rest.empty();) {
                const auto choice = rest.first(rest.front().others_left + 1);
                squared_errors += learn(choice, *gradient);
                rest = rest.subspan(choice.size());
            }
            count += jobs[job].size();
            if ((job + 1) % jobs_per_step == 0 || job + 1 == jobs.size()) {
                descend(*gradient, rate, 0, output_scale);
            }
        }
        return static_cast<float>(10 * std::sqrt(squared_errors / static_cast<double>(count + 1)));
    }

    /// Only the differences between the plays of one choice matter, so errors are taken from their mean.
    float learn(std::span<const PlayTrial> choice, FloatNetwork& gradient) const {
        std::array<FloatNetwork::Trace, most_plays> traces;
        std::array<float, most_plays> errors{};
        float usual = 0;
        for (std::size_t index = 0; index < choice.size(); ++index) {
            const PlayTrial& trial = choice[index];
            errors[index] = model.forward(trial.inputs, traces[index])[0] +
                            (static_cast<float>(trial.inputs.material) - 100 * trial.pips) / output_scale[0];
            usual += errors[index] / static_cast<float>(choice.size());
        }
        float squares = 0;
        for (std::size_t index = 0; index < choice.size(); ++index) {
            const float error = errors[index] - usual;
            model.backward(choice[index].inputs, traces[index], {error}, gradient);
            squares += error * error;
        }
        return squares;
    }
};

/// Each set of rules as often as it is played. The commonest games get most.
std::vector<Settings> rules_to_play() {
    std::vector<Settings> all;
    for (const FittedPolicy& fitted : fitted_policies()) {
        const Settings settings = fitted.settings();
        const bool is_default = settings == *Settings::of({.variant = std::string(fitted.variant)});
        const int share = all.empty()                                ? 40
                          : !is_default                              ? 1
                          : settings.variant == Variant::partnership ? 10
                                                                     : 4;
        all.insert(all.end(), share, settings);
    }
    return all;
}

Result<std::vector<TrialLearner>> resume(const train::CheckpointDirectory& checkpoints, const Network* first,
                                         std::uint64_t seed) {
    if (checkpoints.has("state")) {
        return checkpoints.load<TrialLearner>("state");
    }
    // A vector of one, since a learner is too large for the stack.
    std::vector<TrialLearner> state(1);
    state.front().model.begin(first, output_scale, seed);
    state.front().round = 1;
    return state;
}

void run_round(TrialLearner& learner, const train::TrainingOptions& options, const Workers& workers) {
    static const std::vector<Settings> rules = rules_to_play();
    const auto network = learner.model.quantised(output_scale);
    std::vector<Trials> jobs((options.games + hands_per_job - 1) / hands_per_job);
    workers.share(jobs.size(), [&](std::size_t job) {
        Random random(hash_combine(hash_combine(options.seed, learner.round), job));
        const Settings& settings = random.pick(rules);
        const int hands = std::min(hands_per_job, options.games - static_cast<int>(job) * hands_per_job);
        jobs[job] = play_trials(*network, settings, hands, random);
    });
    const float error = with_widest_cpu(best_instruction_set(), [&]<typename Cpu>(Cpu /*cpu*/) {
        return Cpu::template run<&TrialLearner::fit>(learner, std::span<const Trials>(jobs),
                                                     options.rate_in(learner.round));
    });
    workers.report(fmt::format("Round {} of {}: error {:.2f} pips", learner.round++, options.rounds, error));
}

}  // namespace

Result<std::string> train_network(const train::TrainingOptions& options, const Workers& workers) {
    const auto first = options.first_network.empty()
                           ? std::unique_ptr<Network>()
                           : train::read_network<TrainableDominoes>(options.first_network);
    if (!first) {
        return first.error();
    }
    const Result<train::CheckpointDirectory> checkpoints = train::CheckpointDirectory::open(
        options.folder, fmt::format("dominoes rounds={} games={} seed={} from={:x}", options.rounds,
                                    options.games, options.seed, train::digest_of(first->get())));
    Result<std::vector<TrialLearner>> state =
        checkpoints ? resume(*checkpoints, first->get(), options.seed) : checkpoints.error();
    if (!state) {
        return state.error();
    }
    TrialLearner& learner = state->front();
    if (learner.round > 1) {
        workers.report(fmt::format("Going on after round {}", learner.round - 1));
    }
    while (learner.round <= options.rounds) {
        run_round(learner, options, workers);
        if (const auto saved = checkpoints->save<TrialLearner>("state", *state); !saved) {
            return saved.error();
        }
    }
    const auto network = learner.model.quantised(output_scale);
    const auto variants = game_type().variants;
    return train::network_file_of<TrainableDominoes>(*network, {variants.begin(), variants.end()});
}

bool is_network_file(const std::filesystem::path& file) {
    return train::is_network_file<TrainableDominoes>(file);
}

}  // namespace parlour::dominoes
