#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/result.hpp"

// Parlour's own folders, by the XDG Base Directory rules. They are named here, not made.
namespace parlour {

/// `$XDG_STATE_HOME/parlour`, or `~/.local/state/parlour`: games in progress.
Result<std::filesystem::path> state_folder();

/// `$XDG_DATA_HOME/parlour`, or `~/.local/share/parlour`: endgame tables.
Result<std::filesystem::path> data_folder();

/// The file that systemd's `LoadCredential=` has given this service under that name, if there is one.
std::optional<std::filesystem::path> service_credential(std::string_view name);

}  // namespace parlour
