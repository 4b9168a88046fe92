#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "cli/flags.hpp"
#include "clients/terminal/company.hpp"
#include "games/setup.hpp"

namespace parlour::terminal {

/// Where bots, hints and analysis come from.
struct EngineOptions {
    std::optional<std::string> command;
    std::optional<std::string> address;
    std::optional<std::string> token_file;
    /// For the level `max`.
    std::optional<std::chrono::milliseconds> move_time;
};

/// What the command line asks for.
struct Options {
    Setup setup;
    /// The first option given that fixes the rules or the start, which a record does for itself.
    std::string rule_option;
    std::optional<Seat> seat;
    bool draws_for_seat = false;
    bool hotseat = false;
    bool bot_vs_bot = false;
    std::vector<Level> levels;
    EngineOptions engine;

    std::optional<std::string> load;
    std::optional<std::string> replay;
    bool resume = false;
    /// Which of a file's games, from 1.
    std::optional<int> number;

    bool ascii = false;
    std::optional<bool> colour;
    bool compact = false;
    int table_width = 0;
    std::optional<bool> pick;
    bool quiet = false;
    /// How long a picture stays before the next replaces it unasked.
    std::optional<std::chrono::milliseconds> pace;

    bool help = false;
    bool version = false;
    /// The words that are not options.
    std::vector<std::string> words;
};

struct Option {
    std::string_view name;
    /// What help calls its value. Empty for a switch.
    std::string_view value;
    std::string_view help;
    Result<void> (*apply)(Options& options, std::string_view value);
    std::vector<std::string_view> aliases;
};

/// One setting in the menu. The first choice is the default.
struct MenuRow {
    struct Choice {
        std::string text;
        /// The words that it adds to the command line, if any.
        std::string arguments;
    };

    std::string label;
    std::vector<Choice> choices;
};

Result<Options> parse_options(std::span<const std::string> arguments, std::span<const Option> known,
                              const FlagAdvice& advise);

/// Stores a whole number within bounds, or says what they are.
Result<void> store_number(std::optional<int>& into, std::string_view text, int least, int most);
/// Stores a seat that is given by its number, as `2` or `p2`.
Result<void> store_seat(Options& options, std::string_view text);

// Options that more than one game has.
Option position_option(std::string_view help);
Option variant_option(std::string_view help);

// Groups of options, from which each subcommand makes up its own.
std::vector<Option> play_options();
std::vector<Option> bot_options(std::string_view level_help, std::string_view time_help);
std::vector<Option> file_options();
std::vector<Option> look_options();
std::vector<Option> pick_options();
std::vector<Option> help_options();

}  // namespace parlour::terminal
