#pragma once

#include <string>
#include <vector>

#include "cli/flags.hpp"

namespace parlour::match {

using Words = std::vector<std::string>;

enum class Operands : bool { refused, allowed };

/// Parses the words after the command's name, and warns of other tools' words that do nothing here. It knows
/// the flags of every command: `Flags::finish` refuses those that this one did not read.
Result<Flags> read_command_line(const Words& words, Operands operands = Operands::refused);

}  // namespace parlour::match
