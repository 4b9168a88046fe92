#pragma once

#include <algorithm>
#include <cstddef>

#include "nets/inference.hpp"
#include "players/dominoes/encoder.hpp"

namespace parlour::dominoes {

using Network = nets::Network<Encoder::shape>;

/// The linear policy with a network's corrections, which know the score and the whole hand.
class NetworkPolicy {
public:
    NetworkPolicy(const Network& network, InstructionSet set, const Settings& settings)
        : network_(&network),
          kernel_(set),
          number_(nearest_policy(settings)),
          linear_(&fitted_policies()[number_].policy),
          stride_(usual_pace(settings).stride) {}

    Encoder encoder(const Position& position, const CommonKnowledge& common) const {
        return {position, common, number_, stride_};
    }

    /// In hundredths of a pip. Only its difference from another play's means anything.
    int worth_of(Play play, const Position& position, const CommonKnowledge& common) const {
        return kernel_(*network_, inputs_for(play, position, common))[0];
    }

    nets::Inputs<Encoder::shape> inputs_for(Play play, const Position& position,
                                            const CommonKnowledge& common) const {
        const Features features = Outlook(position, common).features_of(play);
        return encoder(position, common).inputs(play, features, linear_->worth_of(features, position));
    }

    /// The distinct plays, with the chance that a good player makes each.
    Candidates options(const Position& position, const CommonKnowledge& common, int halving) const {
        const Outlook outlook(position, common);
        const Encoder shown = encoder(position, common);
        return weighed_plays(position, halving, [&](Play play) {
            const Features features = outlook.features_of(play);
            return kernel_(*network_, shown.inputs(play, features, linear_->worth_of(features, position)))[0];
        });
    }

    /// The network is slower than the linear policy, so it judges only the plays that come near by that.
    Play best_play(const Position& position, const CommonKnowledge& common) const {
        constexpr int near = 700;
        const auto plays = distinct_plays(position);
        if (plays.size() == 1) {
            return plays[0];
        }
        const Outlook outlook(position, common);
        std::array<Features, most_plays> features;
        std::array<int, most_plays> worths;
        std::size_t best = 0;
        for (std::size_t index = 0; index < plays.size(); ++index) {
            features[index] = outlook.features_of(plays[index]);
            worths[index] = linear_->worth_of(features[index], position);
            best = worths[index] > worths[best] ? index : best;
        }
        const auto is_near = [least = worths[best] - near](int worth) { return worth >= least; };
        if (std::count_if(worths.begin(), worths.begin() + plays.size(), is_near) == 1) {
            return plays[best];
        }
        const Encoder shown = encoder(position, common);
        int best_worth = std::numeric_limits<int>::min();
        for (std::size_t index = 0; index < plays.size(); ++index) {
            if (is_near(worths[index])) {
                const int worth =
                    kernel_(*network_, shown.inputs(plays[index], features[index], worths[index]))[0];
                best = worth > best_worth ? index : best;
                best_worth = std::max(worth, best_worth);
            }
        }
        return plays[best];
    }

private:
    const Network* network_;
    nets::Kernel<Encoder::shape> kernel_;
    std::size_t number_;
    const Policy* linear_;
    int stride_;
};

}  // namespace parlour::dominoes
