#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace parlour::protocol {

/// The words of a line, taken from the front.
class Words {
public:
    explicit Words(std::string_view line) : words_(split_words(line)) {}

    bool empty() const { return next_ == words_.size(); }

    /// Empty at the end of the line.
    std::string_view take() { return empty() ? std::string_view() : words_[next_++]; }

    /// Takes the next word only if it is this one.
    bool skip(std::string_view word) {
        const bool is_next = !empty() && words_[next_] == word;
        next_ += is_next ? 1 : 0;
        return is_next;
    }

    /// The words before the first that `ends` them, with single spaces.
    template <typename Ends>
    std::string take_until(Ends ends) {
        const auto rest = std::span(words_).subspan(next_);
        const auto taken = rest.first(std::ranges::find_if(rest, ends) - rest.begin());
        next_ += taken.size();
        return join(taken);
    }

    std::string take_before(std::string_view keyword) {
        return take_until([keyword](std::string_view word) { return word == keyword; });
    }

    std::string take_rest() { return take_before({}); }

private:
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

/// How empty text is written as an option's value.
inline constexpr std::string_view empty_text = "<empty>";

}  // namespace parlour::protocol
