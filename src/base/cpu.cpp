#include "base/cpu.hpp"

#include <array>
#include <cstddef>

namespace parlour {

std::vector<InstructionSet> instruction_sets() {
    std::vector sets{InstructionSet::portable};
#ifdef __aarch64__
    sets.push_back(InstructionSet::neon);
#endif
#ifdef PARLOUR_AVX2
    const auto has = [](auto... support) { return (static_cast<bool>(support) && ...); };
    if (has(__builtin_cpu_supports("avx2"), __builtin_cpu_supports("bmi"), __builtin_cpu_supports("bmi2"),
            __builtin_cpu_supports("popcnt"))) {
        sets.push_back(InstructionSet::avx2);
        if (has(__builtin_cpu_supports("avx512f"), __builtin_cpu_supports("avx512bw"),
                __builtin_cpu_supports("avx512dq"), __builtin_cpu_supports("avx512vl"),
                __builtin_cpu_supports("avx512vnni"))) {
            sets.push_back(InstructionSet::avx512);
        }
    }
#endif
    return sets;
}

InstructionSet best_instruction_set() {
    return instruction_sets().back();
}

std::string_view name_of(InstructionSet set) {
    constexpr auto names = std::to_array<std::string_view>({"portable", "NEON", "AVX2", "AVX-512"});
    return names[static_cast<std::size_t>(set)];
}

}  // namespace parlour
