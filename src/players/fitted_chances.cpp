// Written by `parlour-train chances`.
#include "players/chances.hpp"

namespace parlour::players {

std::span<const FittedChances> fitted_chances() {
    // clang-format off
    static constexpr auto all = std::to_array<FittedChances>({
    {"merrills", "standard", {{{114, 28}, {172, 30}, {229, 34}}}, {{{103, 82}, {151, 56}, {397, 15}}}},
    {"merrills", "no_flying", {{{54, 24}, {128, 28}, {1, 10}}}, {{{12, 56}, {30, 35}, {6, 10}}}},
    {"merrills", "lasker", {{{74, 26}, {122, 28}, {115, 13}}}, {{{81, 64}, {150, 76}, {385, 10}}}},
    {"merrills", "twelve", {{{36, 39}, {81, 32}, {80, 22}}}, {{{11, 48}, {42, 31}, {282, 72}}}},
    {"merrills", "morabaraba", {{{46, 41}, {93, 36}, {60, 20}}}, {{{26, 46}, {74, 44}, {258, 52}}}},
    {"merrills", "six", {{{99, 10}, {111, 10}, {232, 10}}}, {{{40, 18}, {35, 10}, {26, 10}}}},
    {"oware", "abapa", {{{121, 126}, {270, 133}, {436, 56}}}, {{{64, 389}, {74, 240}, {106, 86}}}},
    {"oware", "awari", {{{90, 130}, {208, 156}, {432, 62}}}, {{{27, 326}, {52, 216}, {73, 88}}}},
    });
    // clang-format on
    return all;
}

}  // namespace parlour::players
