#include "records/tags.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::records {
namespace {

auto named(std::string_view name) {
    return [name](const Tag& tag) { return equal_ignoring_case(tag.name, name); };
}

}  // namespace

Tags::Tags(std::initializer_list<Tag> tags) {
    for (const Tag& tag : tags) {
        set(tag.name, tag.value);
    }
}

std::optional<std::string> Tags::find(std::string_view name) const {
    const auto found = std::ranges::find_if(tags_, named(name));
    return found != tags_.end() ? std::optional(found->value) : std::nullopt;
}

void Tags::set(std::string_view name, std::string_view value) {
    if (const auto found = std::ranges::find_if(tags_, named(name)); found != tags_.end()) {
        found->value = value;
    } else {
        tags_.push_back({std::string(name), std::string(value)});
    }
}

void Tags::erase(std::string_view name) {
    std::erase_if(tags_, named(name));
}

}  // namespace parlour::records
