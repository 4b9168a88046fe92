#pragma once

#include <span>
#include <string>
#include <vector>

#include "clients/terminal/company.hpp"
#include "clients/terminal/kit/picture.hpp"
#include "games/dominoes/view.hpp"

// Dominoes in words. These are given one seat's view, and so cannot tell what that seat does not know.
namespace parlour::terminal {

/// Each seat's score and number of tiles, and the boneyard.
Picture score_board(const dominoes::View& view, const Company& company, int width);

/// The open ends and their count.
Line open_ends(const dominoes::View& view);

/// `count 15, scores 15`, for one of the seat's plays.
std::string describe_play(const dominoes::View& view, dominoes::Play play);

/// The events from `first` on, as sentences.
std::string narrate_events(const dominoes::View& view, std::size_t first, const Company& company);

/// How a finished hand ended, and the sum that was scored.
std::string narrate_award(const dominoes::View& view, const Company& company);

/// A seat's name, with its partner's if it has one.
std::string name_side(const dominoes::Settings& settings, Seat seat, const Company& company);

}  // namespace parlour::terminal
