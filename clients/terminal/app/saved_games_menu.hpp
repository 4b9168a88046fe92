#pragma once

#include <filesystem>
#include <optional>

#include "clients/terminal/app/menu_screen.hpp"
#include "clients/terminal/app/request.hpp"

namespace parlour::terminal {

/// A saved game, and whether to play, replay or review it.
struct SavedGameChoice {
    Request::Job job;
    std::filesystem::path file;
};

/// Lists the saved games, and deletes any that the player asks it to. None if they go back or leave.
std::optional<SavedGameChoice> choose_saved_game(MenuScreen& menu);

}  // namespace parlour::terminal
