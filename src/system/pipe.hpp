#pragma once

#include "system/descriptor.hpp"

namespace parlour {

/// Neither end passes to a child, or takes the number of a standard stream that is closed.
struct Pipe {
    Descriptor reader;
    Descriptor writer;

    /// False, with `errno` set, if it cannot. The flags are those of `pipe2`.
    bool open(int flags = 0);
    /// For a program that cannot go on without it: throws `std::system_error`.
    static Pipe opened(int flags = 0);
};

}  // namespace parlour
