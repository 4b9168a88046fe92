// Written by `parlour-train chances`.
#include "players/chances.hpp"

namespace parlour::players {

std::span<const FittedChances> fitted_chances() {
    // clang-format off
    static constexpr auto all = std::to_array<FittedChances>({
    {"merrills", "standard", {{{114, 28}, {172, 30}, {229, 34}}}, {{{103, 82}, {151, 56}, {397, 15}}}},
    {"merrills", "no_flying", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "lasker", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "twelve", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "morabaraba", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"merrills", "six", {{{60, 40}, {60, 40}, {60, 40}}}, {{{60, 60}, {60, 60}, {60, 60}}}},
    {"oware", "abapa", {{{121, 126}, {270, 133}, {436, 56}}}, {{{64, 389}, {74, 240}, {106, 86}}}},
    {"oware", "awari", {{{90, 130}, {208, 156}, {432, 62}}}, {{{27, 326}, {52, 216}, {73, 88}}}},
    });
    // clang-format on
    return all;
}

}  // namespace parlour::players
