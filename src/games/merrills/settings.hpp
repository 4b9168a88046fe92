#pragma once

#include <cstdint>

#include "games/merrills/boards.hpp"
#include "games/merrills/position.hpp"

namespace parlour {
class RuleSet;
}  // namespace parlour

namespace parlour::merrills {

/// The most that a side has in any variant.
inline constexpr int most_men = 12;

/// When a man in a mill may be taken.
enum class FromMills : std::uint8_t { last, always, never };

/// The rules of a mill game, small enough for each position to carry. The defaults are `standard`.
struct Settings {
    // What the variant fixes.
    BoardKind board_kind = BoardKind::standard;
    std::uint8_t men = men_per_side;
    /// Whether a side with men in hand may step instead.
    bool steps_while_placing = false;
    /// If not, the mover is blocked.
    bool full_board_draws = false;
    /// Whether a man that has just closed a mill is barred from stepping straight back to close another.
    bool bars_mill_again = false;

    // What can be set over it.
    bool flying = true;
    /// The men taken by a move that closes two mills or more.
    std::uint8_t double_mill = 1;
    FromMills from_mills = FromMills::last;
    std::uint16_t quiet_limit = Position::quiet_limit;
    /// 0 is off.
    std::uint16_t three_limit = 0;

    static Settings of(const RuleSet& rules);
    static constexpr Settings of(Variant variant) { return {.flying = variant == Variant::standard}; }

    constexpr const Board& board() const { return board_of(board_kind); }
    /// Whether these are rules that the tuned `Position` plays.
    constexpr bool are_tuned() const {
        return *this == of(Variant::standard) || *this == of(Variant::no_flying);
    }

    friend constexpr bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace parlour::merrills
