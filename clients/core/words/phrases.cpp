#include "clients/core/words/phrases.hpp"

#include <span>

#include <fmt/core.h>

#include "base/text.hpp"

namespace parlour::core {

std::string series(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) {
        return join(items);
    }
    return fmt::format("{} {} {}", join(std::span(items).first(items.size() - 1), ", "), conjunction,
                       items.back());
}

std::string sentence(std::string_view clause) {
    std::string text(clause);
    const bool begins_with_setting = first_word(text).find('=') != std::string_view::npos;
    if (!text.empty() && !begins_with_setting && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text.ends_with('.') ? text : text + '.';
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, ",");
    }
    return digits;
}

}  // namespace parlour::core
