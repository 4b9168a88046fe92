#pragma once

#include <optional>
#include <string>

#include "protocol/link/address.hpp"
#include "protocol/link/command.hpp"

namespace parlour::protocol {

/// How to reach an engine.
struct Endpoint {
    Program program{default_engine()};
    /// In place of the program.
    std::optional<Address> address;
    std::optional<std::string> token;
};

}  // namespace parlour::protocol
