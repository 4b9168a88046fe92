#include "tools/match/journal/comment.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::match {

namespace {

/// `+0.31` as 31, and `0.010s` as 10: the writer always gives the same number of decimals.
std::optional<std::int64_t> without_point(std::string_view text) {
    std::string digits(text);
    std::erase_if(
        digits, [](char letter) { return std::string_view("+.Ms").find(letter) != std::string_view::npos; });
    return parse_integer<std::int64_t>(digits);
}

}  // namespace

NotedSearch NotedSearch::read(std::string_view comment) {
    NotedSearch search;
    const std::vector<std::string_view> parts = split(comment, ',');
    for (const std::string_view word : split_words(parts.front())) {
        if (const std::size_t slash = word.find('/'); slash != std::string_view::npos) {
            (word.find('M') != std::string_view::npos ? search.mate_plies : search.score) =
                without_point(word.substr(0, slash));
            search.depth = parse_integer<std::int64_t>(word.substr(slash + 1));
        } else {
            search.milliseconds = without_point(word);
        }
    }
    for (const std::string_view part : parts) {
        if (const std::vector<std::string_view> field = split(trim(part), '=');
            field.front() == nodes_label) {
            search.nodes = parse_integer<std::int64_t>(field.back());
        }
    }
    return search;
}

std::string keep_fields(std::string_view comment, const CommentFields& wanted) {
    std::vector<std::string_view> parts = split(comment, ',');
    std::erase_if(parts, [&wanted](std::string_view part) {
        const std::size_t sign = part.find('=');
        return sign != std::string_view::npos && std::ranges::count(wanted, trim(part.substr(0, sign))) == 0;
    });
    return join(parts, ",");
}

}  // namespace parlour::match
