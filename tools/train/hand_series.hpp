#pragma once

#include <algorithm>
#include <string>

#include "games/dominoes/hand.hpp"

namespace parlour::dominoes {

/// Deals hand after hand for self-play, and begins a new game whenever one is won.
class HandSeries {
public:
    HandSeries(const Settings& settings, std::string seed) : settings_(settings), seed_(std::move(seed)) {}

    Position deal() {
        const Hand hand =
            Hand::deal(settings_, Shuffle::of(seed_, ++dealt_, settings_.seats), opener_, scores_);
        leader_ = hand.leader();
        return hand.now();
    }

    /// Takes the hand as it ended, and says whether its game goes on.
    bool finish(const Position& ended) {
        const bool goes_on = std::ranges::max(ended.scores) < settings_.target;
        scores_ = goes_on ? ended.scores : Scores();
        opener_ = goes_on ? opener_after(ended, leader_) : settings_.first;
        return goes_on;
    }

private:
    Settings settings_;
    std::string seed_;
    int dealt_ = 0;
    Scores scores_;
    Opener opener_ = settings_.first;
    Seat leader_ = Seat::p1;
};

}  // namespace parlour::dominoes
