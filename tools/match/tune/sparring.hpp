#pragma once

#include <vector>

#include "tools/match/engines/roster.hpp"
#include "tools/match/plan/openings.hpp"
#include "tools/match/tune/spsa.hpp"

namespace parlour::match {

/// The options that give these values to an entrant. Its own `Weights` keep the keys that are not tuned.
std::vector<EngineOption> options_for(const std::vector<Parameter>& parameters, const Values& values,
                                      const Entrant& entrant);

/// Two sessions of the engine that is tuned, which play one round at a time and stay running between them.
class SparringPair {
public:
    SparringPair(const Plan& plan, const std::vector<Parameter>& parameters, EngineContext context)
        : untuned_(plan.entrants.front()),
          plan_(plan),
          parameters_(parameters),
          halt_(context.halt),
          roster_(plan_, context) {}
    SparringPair(const SparringPair&) = delete;
    SparringPair& operator=(const SparringPair&) = delete;
    ~SparringPair() = default;

    /// The first engine's wins less its losses. A forfeit is a loss, and is told on standard error.
    Result<double> play(const Trial& trial, const Opening& opening);

private:
    void give(std::size_t entrant, const Values& values);

    Entrant untuned_;
    Plan plan_;
    const std::vector<Parameter>& parameters_;
    const Halt& halt_;
    Roster roster_;
};

}  // namespace parlour::match
