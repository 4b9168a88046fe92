#include "cli/keys.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace parlour {

FlagKeys::FlagKeys(std::string flag, std::span<const std::string> words, Objections& objections,
                   std::string_view bare_key)
    : flag_(std::move(flag)), objections_(objections) {
    for (const std::string& word : words) {
        if (const std::size_t sign = word.find('='); sign != std::string::npos) {
            entries_.emplace_back(word.substr(0, sign), word.substr(sign + 1));
        } else if (!bare_key.empty() && entries_.empty()) {
            entries_.emplace_back(bare_key, word);
        } else {
            objections.raise("{} takes key=value, not {}; a value with spaces needs quotes", flag_,
                             quote(word));
        }
    }
}

FlagValue FlagKeys::take(std::string_view key) {
    asked_for_.push_back(key);
    std::optional<std::string> text;
    for (const Entry& entry : entries_) {
        text = entry.first == key ? entry.second : text;
    }
    std::erase_if(entries_, [key](const Entry& entry) { return entry.first == key; });
    return {fmt::format("{} {}=", flag_, key), std::move(text), objections_};
}

FlagValue FlagKeys::need(std::string_view key) {
    FlagValue value = take(key);
    if (!value) {
        objections_.raise("{} needs {}=", flag_, key);
    }
    return value;
}

std::vector<FlagKeys::Entry> FlagKeys::take_all(std::string_view prefix) {
    const auto taken = std::ranges::stable_partition(
        entries_, [prefix](const Entry& entry) { return !entry.first.starts_with(prefix); });
    std::vector<Entry> entries(taken.begin(), taken.end());
    entries_.erase(taken.begin(), taken.end());
    return entries;
}

void FlagKeys::finish() {
    if (!entries_.empty()) {
        objections_.raise("{} has no key {}{}", flag_, quote(entries_.front().first),
                          did_you_mean(entries_.front().first, asked_for_));
    }
}

}  // namespace parlour
