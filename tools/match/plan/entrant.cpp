#include "tools/match/plan/entrant.hpp"

#include "base/text.hpp"

namespace parlour::match {

std::optional<std::string> Entrant::option(std::string_view option_name) const {
    for (const Setting& setting : options) {
        if (equal_ignoring_case(setting.name, option_name)) {
            return setting.value;
        }
    }
    return std::nullopt;
}

std::string Entrant::label() const {
    if (!name.empty()) {
        return name;
    }
    return printable(endpoint.address ? endpoint.address->text() : endpoint.program.command);
}

}  // namespace parlour::match
