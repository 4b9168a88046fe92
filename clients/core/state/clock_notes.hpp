#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "clients/core/state/clocks.hpp"
#include "records/record.hpp"

// Clocks in a record: the tag `TimeControl`; the tag `Clocks`, with each seat's seconds as the game stands;
// and after each move the mover's time, as PGN's `[%clk 0:04:58.2]`.
namespace parlour::core {

/// None without the tag `Clocks`, so that a game which was timed elsewhere goes on untimed.
std::optional<Clocks> recall_clocks(const records::Record& record);
void note_clocks(const TimeControl& control, std::span<const Milliseconds> times, records::Tags& tags);

/// Has the referee end a game that its clocks show to be lost on time. A record only states that.
void apply_timeout(records::Record& record);

std::optional<Milliseconds> time_in_comment(std::string_view comment);
std::string without_time(std::string_view comment);
std::string with_time(std::string_view comment, Milliseconds time);

}  // namespace parlour::core
