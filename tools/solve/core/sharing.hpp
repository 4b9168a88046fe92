#pragma once

#include <algorithm>
#include <cstddef>

#include "base/cpu.hpp"
#include "system/workers.hpp"

namespace parlour::solve {

struct Range {
    std::size_t first;
    std::size_t end;
};

/// Calls a member function with each run of `length` indices below `count`, on all threads, and in the best
/// instruction set.
template <auto Function, typename Solver, typename... Args>
void share_ranges(const Workers& workers, std::size_t count, std::size_t length, Solver& solver,
                  Args... args) {
    with_widest_cpu(best_instruction_set(), [&]<typename Cpu>(Cpu /*cpu*/) {
        workers.share((count + length - 1) / length, [&](std::size_t job) {
            Cpu::template run<Function>(solver, Range{job * length, std::min((job + 1) * length, count)},
                                        args...);
        });
    });
}

}  // namespace parlour::solve
