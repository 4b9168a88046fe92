#include "tools/match/plan/entrant.hpp"

#include "base/text.hpp"

namespace parlour::match {

std::optional<std::string> Entrant::option(std::string_view option_name) const {
    for (const EngineOption& setting : options) {
        if (equal_ignoring_case(setting.name, option_name)) {
            return setting.value;
        }
    }
    return std::nullopt;
}

void Entrant::set_option(const EngineOption& setting) {
    std::erase_if(options,
                  [&](const EngineOption& old) { return equal_ignoring_case(old.name, setting.name); });
    options.push_back(setting);
}

bool Entrant::is_started_with(std::string_view option_name) const {
    const std::string words = to_lower(join(endpoint.program.arguments) + ' ' + first_lines);
    return words.find(to_lower(option_name)) != std::string::npos;
}

std::string Entrant::label() const {
    if (!name.empty()) {
        return name;
    }
    return printable(endpoint.address ? endpoint.address->text() : endpoint.program.command);
}

}  // namespace parlour::match
