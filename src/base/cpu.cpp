#include "base/cpu.hpp"

namespace parlour {

InstructionSet best_instruction_set() {
#ifdef PARLOUR_AVX2
    const auto has = [](auto support) { return static_cast<bool>(support); };
    if (has(__builtin_cpu_supports("avx2")) && has(__builtin_cpu_supports("bmi")) &&
        has(__builtin_cpu_supports("bmi2")) && has(__builtin_cpu_supports("popcnt"))) {
        return InstructionSet::avx2;
    }
#endif
    return InstructionSet::portable;
}

}  // namespace parlour
