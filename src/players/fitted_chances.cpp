// Written by `parlour-train chances`.
#include "players/chances.hpp"

namespace parlour::players {

std::span<const FittedChances> fitted_chances() {
    // clang-format off
    static constexpr auto all = std::to_array<FittedChances>({
    {"merrills", "standard", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "no_flying", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "lasker", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "twelve", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "morabaraba", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "six", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"oware", "abapa", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"oware", "awari", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    });
    // clang-format on
    return all;
}

}  // namespace parlour::players
