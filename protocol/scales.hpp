#pragma once

// What Parlour's own engine means by its numbers, for the programs that talk to it.
namespace parlour::protocol {

inline constexpr int top_level = 5;
/// Level 1 is this `Skill`, and so on.
inline constexpr int skill_per_level = 200;

/// A `score cp` above the first, and up to the second, is a win that the endgame tables make certain.
inline constexpr int winning_cycle = 20'000;
inline constexpr int table_win = 21'000;

}  // namespace parlour::protocol
