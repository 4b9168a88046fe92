#include "protocol/greeting.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::protocol {

void Greeting::note(const Reply& reply) {
    constexpr std::size_t most_options = 1000;
    constexpr std::size_t longest = 255;
    if (const auto* const id = std::get_if<Id>(&reply); id != nullptr && id->field == "name") {
        name_ = printable(id->value.substr(0, longest));
    } else if (const auto* const option = std::get_if<OptionSpec>(&reply);
               option != nullptr && options_.size() < most_options) {
        options_.push_back({.name = option->name.substr(0, longest),
                            .type = option->type,
                            .default_value = option->default_value.substr(0, longest),
                            .least = option->least,
                            .most = option->most});
    }
}

const OptionSpec* Greeting::find_option(std::string_view name) const {
    const auto found = std::ranges::find_if(
        options_, [name](const OptionSpec& option) { return equal_ignoring_case(option.name, name); });
    return found == options_.end() ? nullptr : &*found;
}

}  // namespace parlour::protocol
