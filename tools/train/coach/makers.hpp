#pragma once

#include "tools/train/shared/maker.hpp"

namespace parlour::train {

/// src/players/fitted_chances.cpp, with one variant's curves fitted anew.
Maker<StudyOptions> chances_maker();

/// protocol/fitted_rungs.cpp, with one variant's ladder rated anew.
Maker<StudyOptions> ratings_maker();

/// A game's file in clients/core/puzzles.
Maker<StudyOptions> mill_puzzles_maker();
Maker<StudyOptions> seed_puzzles_maker();
Maker<StudyOptions> hand_puzzles_maker();

}  // namespace parlour::train
