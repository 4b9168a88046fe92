#include "tools/train/play_trials.hpp"

#include <algorithm>
#include <optional>

#include "base/cpu.hpp"
#include "players/dominoes/world.hpp"
#include "tools/train/hand_series.hpp"

namespace parlour::dominoes {
namespace {

struct TrialGames {
    const NetworkPolicy& network;
    const Settings& settings;
    Random random;
    const Policy& linear = Policy::of(settings);
    Pace pace = pace_of(settings);
    std::vector<PlayTrial> trials;

    void play(int hands) {
        HandSeries series(settings, std::to_string(random.next()));
        for (int hand = 0; hand < hands; ++hand) {
            World world{series.deal(), {}, &linear, pace, &network, search::longest_play};
            for (; !world.is_over(); world.play(world.usual_move())) {
                try_each_play(world);
            }
            series.finish(world.position);
        }
    }

    void try_each_play(const World& world) {
        // The first replies tell most, and the linear policy is quicker.
        constexpr int network_plies = 5;
        const auto plays = distinct_plays(world.position);
        if (plays.size() == 1) {
            return;
        }
        const auto pip = static_cast<float>(world.worth_of_a_pip());
        // Where points hardly count, a rare upset would stand for a great many.
        if (pip * static_cast<float>(pace.stride * pips_per_point(settings)) < search::whole_game / 80.0F) {
            return;
        }
        auto left = static_cast<std::uint32_t>(plays.size());
        for (const Play play : plays) {
            World trial = world;
            trial.network_plies = network_plies;
            for (trial.play(play); !trial.is_over();) {
                trial.play(trial.usual_move());
            }
            trials.push_back({network.inputs_for(play, world.position, world.common),
                              static_cast<float>(trial.payoff().worth[world.side()]) / pip, --left});
        }
    }
};

}  // namespace

std::vector<PlayTrial> play_trials(const Network& network, const Settings& settings, int hands,
                                   Random random) {
    const InstructionSet set = best_instruction_set();
    const NetworkPolicy policy(network, set, settings);
    TrialGames games{policy, settings, random};
    with_cpu(set, [&]<typename Cpu>(Cpu /*cpu*/) { Cpu::template run<&TrialGames::play>(games, hands); });
    return std::move(games.trials);
}

}  // namespace parlour::dominoes
