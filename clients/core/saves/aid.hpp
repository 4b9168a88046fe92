#pragma once

#include <algorithm>
#include <string_view>

#include "records/record.hpp"

// A game counts for a rating only if it was played from the start, and with no help.
namespace parlour::core {

/// Names the first help that was taken: `hint`, `analysis`, `undo`, `level` or `position`.
inline constexpr std::string_view aid_tag = "Aid";

inline void note_aid(records::Tags& tags, std::string_view kind) {
    tags.set(aid_tag, tags.find(aid_tag).value_or(std::string(kind)));
}

/// A move that was taken back is in a variation, even in a record that has no such tag.
inline bool is_unaided(const records::Record& record) {
    const auto has_variation = [](const auto& entry) { return !entry.second.variations.empty(); };
    return !record.details.tags.find(aid_tag) && !record.game->setup().position &&
           std::ranges::none_of(record.details.annotations, has_variation);
}

}  // namespace parlour::core
