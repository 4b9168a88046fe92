#include "tools/match/journal/growing_file.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/output.hpp"

namespace parlour::match {

Result<GrowingFile> GrowingFile::open(const std::string& path, std::string_view role) {
    GrowingFile result;
    result.name_ = fmt::format("{} {}", role, printable(path));
    result.file_ = is_standard_output(path) ? Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0))
                                            : open_own_stream(path);
    if (result.file_) {
        return result;
    }
    result.file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    struct stat status {};
    if (!result.file_ || fstat(result.file_.number(), &status) != 0) {
        return result.failure(errno);
    }
    result.is_regular_ = S_ISREG(status.st_mode);
    result.size_ = result.is_regular_ ? status.st_size : 0;
    return result;
}

Result<void> GrowingFile::lock() {
    if (is_regular_ && flock(file_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return fail(errors::bad_file, "{} is in use by another run", name_);
    }
    return {};
}

Result<void> GrowingFile::cut_to(std::int64_t size) {
    if (is_regular_ && ftruncate(file_.number(), size) != 0) {
        return failure(errno);
    }
    size_ = reserved_size_ = size;
    return {};
}

Result<void> GrowingFile::append(std::string_view entry) {
    for (std::string_view rest = entry; !rest.empty();) {
        const ssize_t written = write(file_.number(), rest.data(), rest.size());
        if (written >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(written));
        } else if (const int number = errno; number != EINTR) {
            static_cast<void>(cut_to(size_));
            return failure(number);
        }
    }
    size_ += std::ssize(entry);
    return {};
}

Result<void> GrowingFile::reserve(std::int64_t bytes) {
    if (!is_regular_ || size_ + bytes <= reserved_size_) {
        return {};
    }
    reserved_size_ = size_ + 2 * bytes;
    if (fallocate(file_.number(), FALLOC_FL_KEEP_SIZE, size_, 2 * bytes) != 0 &&
        (errno == ENOSPC || errno == EDQUOT)) {
        return failure(errno);
    }
    return {};
}

void GrowingFile::sync() const {
    fdatasync(file_.number());
}

Error GrowingFile::failure(int number) const {
    return fail(errors::bad_file, "cannot write {}: {}", name_, system_message(number));
}

}  // namespace parlour::match
