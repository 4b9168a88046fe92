#pragma once

#include <string>
#include <vector>

#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// A key and what it does.
struct KeyHint {
    std::string key;
    std::string meaning;
};

/// The line at the foot of a frame.
Picture legend(const std::vector<KeyHint>& hints, int width);
/// The same in two columns, for help.
Picture glossary(const std::vector<KeyHint>& hints, int width);

}  // namespace parlour::terminal
