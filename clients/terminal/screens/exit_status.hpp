#pragma once

#include <cstdint>

#include "base/result.hpp"
#include "clients/terminal/kit/console.hpp"

namespace parlour::terminal {

enum class Exit : std::uint8_t { ok = 0, lost = 1, bad_request = 2, no_engine = 3 };

/// Says why on standard error, once the screen has been given back.
Exit give_up(Console& console, const Error& error, Exit status);

void warn(Console& console, std::string_view message);

}  // namespace parlour::terminal
