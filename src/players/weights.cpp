#include "players/weights.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace parlour::players {

Result<void> read_weights(std::string_view text, std::span<const Term> terms) {
    constexpr int heaviest = 1000;
    for (const std::string_view setting : split(text, ',')) {
        if (trim(setting).empty()) {
            continue;
        }
        const auto sides = split(setting, '=');
        const auto term = std::ranges::find(terms, to_lower(trim(sides.front())), &Term::name);
        if (term == terms.end()) {
            std::vector<std::string_view> names;
            std::ranges::transform(terms, std::back_inserter(names), &Term::name);
            return fail(errors::bad_value, "{} is not a term of this game's evaluation, which has {}",
                        quote(trim(sides.front())), join(names, ", "));
        }
        const auto weight =
            sides.size() == 2 ? parse_integer(trim(sides[1]), -heaviest, heaviest) : std::nullopt;
        if (!weight) {
            return fail(errors::bad_value, "{} must be {}=N, with N from -{} to {}", quote(trim(setting)),
                        term->name, heaviest, heaviest);
        }
        *term->weight = *weight;
    }
    return {};
}

}  // namespace parlour::players
