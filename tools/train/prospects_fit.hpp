#pragma once

#include <span>
#include <string>

#include "base/result.hpp"
#include "system/workers.hpp"
#include "tools/train/pressing_game.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::train {

/// Ridge regression of each readout. One with no samples gives the `usual_prospects` of its men.
void fit_readouts(TrainableMerrills::Network& network, std::span<const ProspectsSample> samples,
                  const Workers& workers);

/// Fits the readouts afresh, in rounds of pressing games, and leaves all else as it was.
void learn_prospects(TrainableMerrills::Network& network, const TrainingOptions& options,
                     const DrawJudge& is_drawn, const Workers& workers);

/// The file of a network of `standard` that has learnt its prospects, with the tables as the judge.
Result<std::string> fit_prospects(const TrainingOptions& options, const Workers& workers);

}  // namespace parlour::train
