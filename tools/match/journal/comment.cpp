#include "tools/match/journal/comment.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::match {

std::string keep_fields(std::string_view comment, const CommentFields& wanted) {
    std::vector<std::string_view> parts = split(comment, ',');
    std::erase_if(parts, [&wanted](std::string_view part) {
        const std::size_t sign = part.find('=');
        return sign != std::string_view::npos && std::ranges::count(wanted, trim(part.substr(0, sign))) == 0;
    });
    return join(parts, ",");
}

}  // namespace parlour::match
