#pragma once

#include "base/result.hpp"
#include "games/merrills/variant_position.hpp"

namespace parlour::errors {
inline constexpr ErrorCode men_in_hand{"men_in_hand"};
inline constexpr ErrorCode no_men_in_hand{"no_men_in_hand"};
inline constexpr ErrorCode not_your_man{"not_your_man"};
inline constexpr ErrorCode occupied{"occupied"};
inline constexpr ErrorCode not_adjacent{"not_adjacent"};
inline constexpr ErrorCode mill_again{"mill_again"};
inline constexpr ErrorCode must_remove{"must_remove"};
inline constexpr ErrorCode nothing_to_remove{"nothing_to_remove"};
inline constexpr ErrorCode no_man_there{"no_man_there"};
inline constexpr ErrorCode man_in_mill{"man_in_mill"};
}  // namespace parlour::errors

namespace parlour::merrills {

/// The first rule that a move breaks, if it breaks one.
Result<void> check_move(const VariantPosition& position, VariantMove move);

}  // namespace parlour::merrills
