#pragma once

#include <filesystem>
#include <optional>

#include "clients/terminal/desk.hpp"
#include "clients/terminal/exit_status.hpp"
#include "clients/terminal/view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// Plays a game on from where the record stops, until it ends or the player leaves. `resumed` is the autosave
/// that the record came from.
Exit play_game(const Desk& desk, const View& view, records::Record record,
               const std::optional<std::filesystem::path>& resumed = {});

}  // namespace parlour::terminal
