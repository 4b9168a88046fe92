#pragma once

#include <cstdint>
#include <utility>

namespace parlour {

enum class InstructionSet : std::uint8_t { portable, avx2 };

/// The fastest path that this processor can run.
InstructionSet best_instruction_set();

// No file is built with -mavx2, or the linker could hand its copy of an inline function to a portable
// caller. Instead `Cpu::run<function>(arguments...)` inlines the function, and all that it calls, into one
// body compiled for that instruction set. Recursion goes through `run` again.

namespace portable {
struct Cpu {
    template <auto Function, typename Object, typename... Args>
    [[gnu::noinline, gnu::flatten]] static auto run(Object& object, Args... args) {
        return (object.*Function)(args...);
    }
};
}  // namespace portable

#if defined(__x86_64__)
#define PARLOUR_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

namespace avx2 {
struct Cpu {
    template <auto Function, typename Object, typename... Args>
    [[PARLOUR_AVX2, gnu::noinline, gnu::flatten]] static auto run(Object& object, Args... args) {
        return (object.*Function)(args...);
    }
};
}  // namespace avx2
#endif

/// Calls `task` with the `Cpu` of an instruction set, so that the choice is made once for a whole search.
template <typename Task>
auto with_cpu([[maybe_unused]] InstructionSet set, Task&& task) {
#ifdef PARLOUR_AVX2
    if (set == InstructionSet::avx2) {
        return std::forward<Task>(task)(avx2::Cpu{});
    }
#endif
    return std::forward<Task>(task)(portable::Cpu{});
}

}  // namespace parlour
