#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "clients/terminal/view/client_options.hpp"
#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

/// A whole command line, read and checked.
struct Request {
    enum class Job : std::uint8_t { play, replay, check, review, games, join, analyse, puzzle, lesson };

    Job job = Job::play;
    /// Of a game that was named. Without one it comes from a record, or from the menu.
    const GameView* view = nullptr;
    ClientOptions options;

    bool opens_menu() const {
        return job == Job::play && view == nullptr && !options.resume && !options.load && !options.replay;
    }
};

Result<Request> parse_request(std::span<const std::string> arguments);

/// Refuses a flag that cannot change a game which has begun.
Error only_for_new_games(std::string_view flag);

/// For `--help`.
Picture usage(const Request& request, int width);

/// The short form, for after an error.
std::string synopsis();

}  // namespace parlour::terminal
