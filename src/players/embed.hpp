#pragma once

/// Builds a file into the program, as the read-only array `name` of `Type`, which ends at `name##_end`. The
/// path is from this folder, and CMakeLists.txt must list it as a dependency.
// NOLINTBEGIN(*-avoid-c-arrays): only the assembler knows the length.
#define PARLOUR_EMBED(Type, name, path)                         \
    asm(".pushsection .rodata\n"                                \
        ".balign 64\n" #name                                    \
        ":\n"                                                   \
        ".incbin \"" PARLOUR_PLAYERS_DIR "/" path "\"\n" #name  \
        "_end:\n"                                               \
        ".popsection");                                         \
    extern "C" [[gnu::visibility("hidden")]] const Type name[]; \
    extern "C" [[gnu::visibility("hidden")]] const Type name##_end[]
// NOLINTEND(*-avoid-c-arrays)
