#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/flags.hpp"
#include "clients/terminal/view/client_options.hpp"
#include "protocol/link/endpoint.hpp"

namespace parlour::terminal {

Result<ClientOptions> parse_options(std::span<const std::string> arguments, std::span<const ClientFlag> known,
                                    const FlagAdvice& advise);

// Groups of flags, from which each subcommand makes up its own.
std::vector<ClientFlag> play_flags();
std::vector<ClientFlag> bot_flags(std::string_view level_help, std::string_view time_help);
std::vector<ClientFlag> engine_flags();
std::vector<ClientFlag> review_flags();
std::vector<ClientFlag> puzzle_flags();
std::vector<ClientFlag> join_flags();
std::vector<ClientFlag> quiet_flags();
std::vector<ClientFlag> file_flags();
std::vector<ClientFlag> look_flags();
std::vector<ClientFlag> pick_flags();
std::vector<ClientFlag> help_flags();

}  // namespace parlour::terminal
