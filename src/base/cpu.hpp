#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace parlour {

/// `avx512` includes VNNI, whose instructions multiply bytes.
enum class InstructionSet : std::uint8_t { portable, neon, avx2, avx512 };

/// The paths that this processor can run, from the slowest.
std::vector<InstructionSet> instruction_sets();
InstructionSet best_instruction_set();
std::string_view name_of(InstructionSet set);

/// A vector whose size depends on the `Cpu`. g++ 12 loses a `vector_size` that is declared in the template
/// that uses it.
template <typename Element, int Size>
struct VectorOf {
    using Type [[gnu::vector_size(Size * sizeof(Element))]] = Element;
};

// No file is built with -mavx2, or the linker could hand its copy of an inline function to a portable
// caller. Instead `Cpu::run<function>(arguments...)` inlines the function, and all that it calls, into one
// body compiled for that instruction set. Recursion goes through `run` again.

namespace portable {
struct Cpu {
    static constexpr int vector_bytes = 16;

    template <auto Function, typename Object, typename... Args>
    [[gnu::noinline, gnu::flatten]] static auto run(Object& object, Args... args) {
        return (object.*Function)(args...);
    }
};
}  // namespace portable

#if defined(__x86_64__)
#define PARLOUR_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define PARLOUR_AVX512 gnu::target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")

namespace avx2 {
struct Cpu {
    static constexpr int vector_bytes = 32;

    template <auto Function, typename Object, typename... Args>
    [[PARLOUR_AVX2, gnu::noinline, gnu::flatten]] static auto run(Object& object, Args... args) {
        return (object.*Function)(args...);
    }
};
}  // namespace avx2

namespace avx512 {
struct Cpu {
    static constexpr int vector_bytes = 64;

    template <auto Function, typename Object, typename... Args>
    [[PARLOUR_AVX512, gnu::noinline, gnu::flatten]] static auto run(Object& object, Args... args) {
        return (object.*Function)(args...);
    }
};
}  // namespace avx512
#endif

/// Calls `task` with the `Cpu` of an instruction set, so that the choice is made once for a whole search.
/// It stops at AVX2, which spares a third compilation of code that would gain nothing.
template <typename Task>
auto with_cpu([[maybe_unused]] InstructionSet set, Task&& task) {
#ifdef PARLOUR_AVX2
    if (set >= InstructionSet::avx2) {
        return std::forward<Task>(task)(avx2::Cpu{});
    }
#endif
    return std::forward<Task>(task)(portable::Cpu{});
}

/// The same with AVX-512, for code that runs a network or has long loops.
template <typename Task>
auto with_widest_cpu(InstructionSet set, Task&& task) {
#ifdef PARLOUR_AVX512
    if (set == InstructionSet::avx512) {
        return std::forward<Task>(task)(avx512::Cpu{});
    }
#endif
    return with_cpu(set, std::forward<Task>(task));
}

}  // namespace parlour
