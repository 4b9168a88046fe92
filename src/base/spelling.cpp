#include "base/spelling.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "base/text.hpp"

namespace parlour {
namespace {

/// The letters to add, drop, change or swap with a neighbour, to make one word of the other.
std::size_t slips_between(std::string_view typed, std::string_view name) {
    std::vector<std::size_t> before_last(name.size() + 1);
    std::vector<std::size_t> last(name.size() + 1);
    std::vector<std::size_t> row(name.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= typed.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= name.size(); ++j) {
            row[j] =
                std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (typed[i - 1] == name[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1]) {
                row[j] = std::min(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view typed, const std::vector<std::string_view>& names,
                         std::string_view advice, std::string_view dashes) {
    // A shorter word is a slip away from too many, and a longer one from none.
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 40;
    if (typed.size() < shortest || typed.size() > longest) {
        return std::string(advice);
    }
    const std::string word = to_lower(typed);
    std::string_view nearest;
    std::size_t fewest = word.size() / shortest + 1;
    for (const std::string_view name : names) {
        const bool is_start = equal_ignoring_case(name.substr(0, word.size()), word);
        // Each letter more or less is a slip.
        if (!is_start && std::max(name.size(), word.size()) - std::min(name.size(), word.size()) >= fewest) {
            continue;
        }
        const std::size_t slips = is_start ? 1 : slips_between(word, to_lower(name));
        if (slips < fewest) {
            nearest = name;
            fewest = slips;
        }
    }
    return nearest.empty() ? std::string(advice) : fmt::format("; did you mean {}{}?", dashes, nearest);
}

}  // namespace parlour
