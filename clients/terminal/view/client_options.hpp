#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "clients/core/engines/engine_choice.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/clocks.hpp"
#include "games/setup.hpp"

namespace parlour::terminal {

/// What the command line asks for.
struct ClientOptions {
    Setup setup;
    std::optional<core::TimeControl> clock;
    /// The first flag given that fixes the rules, the start or the clock, which a record does for itself.
    std::string rule_flag;
    /// The value given for each setting, by whichever flag.
    std::map<std::string_view, std::string> settings_given;
    core::SeatingPlan seating;
    core::EngineChoice engine;

    std::optional<std::string> load;
    std::optional<std::string> replay;
    bool resume = false;
    /// Which of a file's games, or of the saved games, from 1.
    std::optional<int> number;

    /// For a review: JSON in place of the board, and where to write the annotated record.
    bool json = false;
    std::optional<std::string> save;
    /// For a seat at a table elsewhere.
    std::optional<std::string> name;
    /// Of puzzles.
    std::optional<int> grade;

    bool ascii = false;
    std::optional<bool> colour;
    bool compact = false;
    int table_width = 0;
    std::optional<bool> pick;
    bool quiet = false;
    /// How long a picture stays before the next replaces it unasked.
    std::optional<core::Milliseconds> pace;

    bool help = false;
    bool version = false;
    /// The names of the flags that were given.
    std::set<std::string, std::less<>> given;
    /// The words that are not flags.
    std::vector<std::string> words;

    /// Whose side a game is seen from when no person plays.
    Seat watched_seat() const { return seating.people.empty() ? Seat::p1 : seating.people.front(); }
};

/// A flag, and what it does to the options.
struct ClientFlag {
    std::string_view name;
    /// What help calls its value. Empty for a switch.
    std::string value;
    std::string help;
    std::function<Result<void>(ClientOptions& options, std::string_view value)> apply;
    std::vector<std::string> aliases;
    /// Whether each use adds a value. Otherwise a second, different value is refused.
    bool repeats = false;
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
    /// What the first choice comes to under these rules, if they can change it.
    std::string (*usual)(const Rules& rules) = nullptr;
};

/// Stores a whole number within bounds, or says what they are.
Result<void> store_number(std::optional<int>& into, std::string_view text, int least, int most);
/// Gives a person a seat that is named by its number, as `2` or `p2`.
Result<void> store_seat(ClientOptions& options, std::string_view text);

/// For the games that have positions.
ClientFlag position_flag();

}  // namespace parlour::terminal
