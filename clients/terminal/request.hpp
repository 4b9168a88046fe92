#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "clients/terminal/options.hpp"
#include "clients/terminal/view.hpp"

namespace parlour::terminal {

/// A whole command line, read and checked.
struct Request {
    enum class Job : std::uint8_t { play, replay, check, review };

    Job job = Job::play;
    /// Of a game that was named. Without one it comes from a record, or from the menu.
    const View* view = nullptr;
    Options options;
};

Result<Request> parse_request(std::span<const std::string> arguments);

/// For `--help`.
Picture usage(const Request& request, int width);

/// The short form, for after an error.
std::string synopsis();

}  // namespace parlour::terminal
