#include "games/declaration.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace parlour {

std::string SettingType::choices() const {
    if (values.empty()) {
        return fmt::format("from {} to {}", least, most);
    }
    return fmt::format("{} or {}", join(std::span(values).first(values.size() - 1), ", "), values.back());
}

Result<std::string> SettingType::read(std::string_view value) const {
    if (std::string word = to_lower(value); std::ranges::count(values, word) > 0) {
        return word;
    }
    if (const auto number = parse_integer(value, least, most); number && values.empty()) {
        return std::to_string(*number);
    }
    return fail(errors::bad_value, "{} must be {}, not {}", key, choices(),
                parse_integer<int>(value) ? std::string(value) : quote(value));
}

VariantDefaults::VariantDefaults(std::string_view text) {
    for (const std::string_view entry : split(text, ',')) {
        const std::size_t sign = entry.find('=');
        entries_.push_back({entry.substr(0, sign), split(entry.substr(sign + 1), '/')});
    }
}

std::optional<std::string_view> VariantDefaults::find(std::string_view key, int seats, bool teams) const {
    const auto entry = std::ranges::find(entries_, key, &Entry::key);
    if (entry == entries_.end()) {
        return std::nullopt;
    }
    const std::size_t seating = seats - 2 + (teams ? 1 : 0);
    return entry->by_seating[std::min(seating, entry->by_seating.size() - 1)];
}

std::vector<std::string_view> Declaration::variant_names() const {
    std::vector<std::string_view> names(variants.size());
    std::ranges::transform(variants, names.begin(), &VariantType::name);
    return names;
}

const VariantType* Declaration::variant(std::string_view name) const {
    const auto found = std::ranges::find(variants, name, &VariantType::name);
    return found == variants.end() ? nullptr : &*found;
}

const SettingType* Declaration::setting(std::string_view key) const {
    const auto found = std::ranges::find(settings, key, &SettingType::key);
    return found == settings.end() ? nullptr : &*found;
}

}  // namespace parlour
