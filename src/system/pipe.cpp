#include "system/pipe.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>

namespace parlour {
namespace {

Descriptor above_standard_streams(Descriptor end) {
    return end.number() > STDERR_FILENO
               ? std::move(end)
               : Descriptor(::fcntl(end.number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

}  // namespace

bool Pipe::open(int flags) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC | flags) != 0) {
        return false;
    }
    reader = above_standard_streams(Descriptor(ends[0]));
    writer = above_standard_streams(Descriptor(ends[1]));
    return reader && writer;
}

Pipe Pipe::opened(int flags) {
    Pipe pipe;
    if (!pipe.open(flags)) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    return pipe;
}

}  // namespace parlour
