#pragma once

#include <string_view>

/// Builds a file into the program, aligned to a cache line, and defines the function `name` that gives its
/// bytes. The path is from `PARLOUR_EMBED_DIR`, and CMakeLists.txt must list it as a dependency.
// NOLINTBEGIN(*-avoid-c-arrays): only the assembler knows the length.
#define PARLOUR_EMBED(name, path)                                       \
    asm(".pushsection .rodata\n"                                        \
        ".balign 64\n" #name                                            \
        "_begin:\n"                                                     \
        ".incbin \"" PARLOUR_EMBED_DIR "/" path "\"\n" #name            \
        "_end:\n"                                                       \
        ".popsection");                                                 \
    extern "C" [[gnu::visibility("hidden")]] const char name##_begin[]; \
    extern "C" [[gnu::visibility("hidden")]] const char name##_end[];   \
    static std::string_view name() {                                    \
        return {&name##_begin[0], &name##_end[0]};                      \
    }
// NOLINTEND(*-avoid-c-arrays)
