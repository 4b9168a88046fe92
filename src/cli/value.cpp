#include "cli/value.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"

namespace parlour {

void FlagValue::refuse(std::string_view wanted) const {
    if (text_) {
        objections_.raise("{} takes {}, not {}", label_, wanted, quote(*text_));
    }
}

std::optional<std::string> FlagValue::text() const {
    if (text_ == "") {
        refuse("a value");
        return std::nullopt;
    }
    return text_;
}

std::optional<std::chrono::milliseconds> FlagValue::seconds(double least) const {
    const bool has_unit = text_ && text_->size() > 1 && text_->ends_with('s');
    const auto count = (has_unit ? part(text_->substr(0, text_->size() - 1)) : *this).number(least, 1e7);
    return count ? std::optional(std::chrono::milliseconds(std::llround(*count * 1000))) : std::nullopt;
}

std::optional<bool> FlagValue::boolean() const {
    const auto index = one_of(std::to_array<std::string_view>({"off", "on", "false", "true"}));
    return index ? std::optional(*index % 2 == 1) : std::nullopt;
}

std::optional<std::size_t> FlagValue::one_of(std::span<const std::string_view> names) const {
    const auto index = find_named<std::size_t>(names, to_lower(text_.value_or("")));
    if (!index) {
        refuse("one of " + join(names, ", "));
    }
    return index;
}

std::pair<int, int> FlagValue::share_of(int most) const {
    const std::string whole = text().value_or("1/1");
    const auto fields = split(whole, '/');
    const auto count = parse_integer(fields.back(), 1, most);
    const auto index = fields.size() == 2 && count ? parse_integer(fields.front(), 1, *count) : std::nullopt;
    if (!index) {
        refuse(fmt::format("I/N with I from 1 to N, such as 2/4, and N up to {}", most));
        return {1, 1};
    }
    return {*index, *count};
}

std::vector<int> FlagValue::integers(int least, int most) const {
    std::vector<int> values;
    for (const std::string_view field : text_ ? split(*text_, ',') : std::vector<std::string_view>()) {
        values.push_back(part(trim(field)).number(least, most).value_or(least));
    }
    return values;
}

}  // namespace parlour
