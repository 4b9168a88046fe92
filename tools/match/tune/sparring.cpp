#include "tools/match/tune/sparring.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "tools/match/play/game.hpp"

namespace parlour::match {
namespace {

/// From -1 to 1: how the first engine's seats finished against the second's.
double lead_in(const PlayedGame& game) {
    double lead = 0;
    int meetings = 0;
    for (std::size_t own = 0; own < game.seating.size(); ++own) {
        for (std::size_t other = 0; other < game.seating.size(); ++other) {
            if (game.seating[own] == 0 && game.seating[other] == 1) {
                lead += std::clamp(game.places[other] - game.places[own], -1, 1);
                ++meetings;
            }
        }
    }
    return lead / meetings;
}

}  // namespace

std::vector<EngineOption> options_for(const std::vector<Parameter>& parameters, const Values& values,
                                      const Entrant& entrant) {
    std::vector<EngineOption> options;
    std::vector<std::string> weights;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& parameter = parameters[index];
        const std::string value = parameter.text_of(values[index]);
        if (const auto key = parameter.weights_key()) {
            weights.push_back(fmt::format("{}={}", *key, value));
        } else {
            options.push_back({parameter.name, value});
        }
    }
    if (!weights.empty()) {
        if (const auto own = entrant.option("Weights")) {
            weights.insert(weights.begin(), *own);
        }
        options.push_back({"Weights", join(weights, ",")});
    }
    return options;
}

Result<double> SparringPair::play(const Trial& trial, const Opening& opening) {
    give(0, trial.first);
    give(1, trial.second);
    double lead = 0;
    for (int number = 1; number <= plan_.tournament.games_per_round(); ++number) {
        const auto game = play_fairly(plan_, {trial.round, number}, opening, roster_, std::nullopt, halt_);
        if (!game) {
            return game.error();
        }
        if (game->forfeit) {
            fmt::print(stderr, "A forfeit in round {} ({}): {}\n", trial.round, game->reason,
                       game->forfeit->detail);
        }
        lead += lead_in(*game);
    }
    return lead;
}

void SparringPair::give(std::size_t entrant, const Values& values) {
    const std::vector<EngineOption> options = options_for(parameters_, values, untuned_);
    for (const EngineOption& option : options) {
        plan_.entrants[entrant].set_option(option);
    }
    roster_.send_options(entrant, options);
}

}  // namespace parlour::match
