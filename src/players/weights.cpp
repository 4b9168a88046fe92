#include "players/weights.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace parlour::players {

std::vector<Term> terms_of(search::Pruning& pruning) {
    constexpr int deepest = search::max_depth.value;
    return {{"search.futility_depth", &pruning.reverse_futility_depth.value, 0, deepest},
            {"search.futility_base", &pruning.reverse_futility.base, 0},
            {"search.futility_per_ply", &pruning.reverse_futility.per_ply, 0},
            {"search.razor_depth", &pruning.razor_depth.value, 0, deepest},
            {"search.razor_base", &pruning.razor.base, 0},
            {"search.razor_per_ply", &pruning.razor.per_ply, 0},
            {"search.probcut_depth", &pruning.prob_cut_depth.value, 2, deepest},
            {"search.probcut_margin", &pruning.prob_cut.base, 0},
            {"search.probcut_per_ply", &pruning.prob_cut.per_ply, 0},
            {"search.doubt", &pruning.doubt_percent, 0, 200},
            {"search.lead", &pruning.lead_percent, 0, 100},
            {"search.reduction", &pruning.reduction, 0, search::Pruning::reduction_unit}};
}

Result<void> read_weights(std::string_view text, std::span<const Term> terms) {
    for (const std::string_view setting : split(text, ',')) {
        if (trim(setting).empty()) {
            continue;
        }
        const auto sides = split(setting, '=');
        const auto term = std::ranges::find(terms, to_lower(trim(sides.front())), &Term::name);
        if (term == terms.end()) {
            std::vector<std::string_view> names;
            std::ranges::transform(terms, std::back_inserter(names), &Term::name);
            return fail(errors::bad_value, "{} is not a weight of this game, which has {}",
                        quote(trim(sides.front())), join(names, ", "));
        }
        const auto weight =
            sides.size() == 2 ? parse_integer(trim(sides[1]), term->least, term->most) : std::nullopt;
        if (!weight) {
            return fail(errors::bad_value, "{} must be {}=N, with N from {} to {}", quote(trim(setting)),
                        term->name, term->least, term->most);
        }
        *term->weight = *weight;
    }
    return {};
}

}  // namespace parlour::players
