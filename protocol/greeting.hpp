#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/replies.hpp"

namespace parlour::protocol {

/// What an engine says of itself before `uciok`. However much it says, little is kept: the first thousand
/// options, without their choices, and the first 255 bytes of each text.
class Greeting {
public:
    void note(const Reply& reply);

    /// Its `id name`, made printable.
    const std::string& name() const { return name_; }
    /// Names ignore case. Null if it has no such option.
    const OptionSpec* find_option(std::string_view name) const;

private:
    std::string name_;
    std::vector<OptionSpec> options_;
};

}  // namespace parlour::protocol
