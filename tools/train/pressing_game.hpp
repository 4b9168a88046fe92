#pragma once

#include <functional>
#include <vector>

#include "base/random.hpp"
#include "tools/train/trainable_mill.hpp"

namespace parlour::train {

/// The share of drawn positions with so many men that full strength won from a weaker engine, in matches
/// judged by the tables. A lead can be traded down to four men against three, which is hard to defend.
float usual_prospects(int own, int other);

struct ProspectsSample {
    merrills::Position position;
    /// Whether they are the mover's prospects, or its opponent's.
    bool for_mover;
    float prospects;
};

struct PressingGame {
    std::vector<ProspectsSample> samples;
    /// Where it stopped.
    float prospects = 0;
};

using DrawJudge = std::function<bool(const merrills::Position&)>;

/// A game in which one network presses and the other defends, and the judge lets neither leave the draw. It
/// stops when a side has three men, or play has stalled. The samples are by TD(lambda).
PressingGame play_pressing_game(const TrainableMerrills::Network& presser,
                                const TrainableMerrills::Network& defender, search::Nodes nodes,
                                const DrawJudge& is_drawn, Random random);

}  // namespace parlour::train
