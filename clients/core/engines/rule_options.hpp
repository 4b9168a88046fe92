#pragma once

#include <string>
#include <vector>

#include "games/rule_set.hpp"

namespace parlour::core {

/// An option by which an engine is told the rules.
struct RuleOption {
    std::string name;
    std::string value;
    /// Whether an engine without it would play by other rules. One that knows only the usual game needs none.
    bool is_needed = false;
};

/// `Variant`, `Rules`, and the options that settings have to themselves.
std::vector<RuleOption> rule_options(const RuleSet& rules);

}  // namespace parlour::core
