// Written by `parlour-train chances`.
#include "players/chances.hpp"

namespace parlour::players {

std::span<const FittedChances> fitted_chances() {
    // clang-format off
    static constexpr auto all = std::to_array<FittedChances>({
    {"merrills", "standard", {{{93, 22, 915}, {96, 14, 851}, {92, 12, 850}}}, {{{87, 82, 944}, {142, 56, 1000}, {371, 10, 913}}}},
    {"merrills", "no_flying", {{{54, 24}, {128, 28}, {1, 10}}}, {{{12, 56}, {30, 35}, {6, 10}}}},
    {"merrills", "lasker", {{{74, 26}, {122, 28}, {115, 13}}}, {{{81, 64}, {150, 76}, {385, 10}}}},
    {"merrills", "twelve", {{{36, 39}, {81, 32}, {80, 22}}}, {{{11, 48}, {42, 31}, {282, 72}}}},
    {"merrills", "morabaraba", {{{46, 41}, {93, 36}, {60, 20}}}, {{{26, 46}, {74, 44}, {258, 52}}}},
    {"merrills", "six", {{{99, 10}, {111, 10}, {232, 10}}}, {{{40, 18}, {35, 10}, {26, 10}}}},
    {"oware", "abapa", {{{117, 122, 1000}, {278, 134, 1000}, {408, 68, 1000}}}, {{{64, 380, 996}, {76, 244, 1000}, {100, 84, 991}}}},
    {"oware", "awari", {{{90, 130}, {208, 156}, {432, 62}}}, {{{27, 326}, {52, 216}, {73, 88}}}},
    });
    // clang-format on
    return all;
}

}  // namespace parlour::players
