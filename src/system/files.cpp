#include "system/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

namespace fs = std::filesystem;

Error cannot(std::string_view action, const fs::path& path, int number) {
    return fail(errors::bad_file, "cannot {} '{}': {}", action, printable(path.string()),
                system_message(number));
}

/// Unlike `fs::canonical`, this also follows a link to a file that is not there yet.
fs::path follow_links(fs::path path) {
    constexpr int most_links = 40;
    std::error_code is_no_link;
    for (int link = 0; link < most_links; ++link) {
        const fs::path target = fs::read_symlink(path, is_no_link);
        if (is_no_link) {
            break;
        }
        path = path.parent_path() / target;
    }
    return path;
}

/// Makes a rename outlive a power cut. Some file systems cannot, and the file is in place regardless.
void sync_folder_of(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (const Descriptor opened{::open(folder.c_str(), O_RDONLY | O_CLOEXEC)}) {
        ::fsync(opened.number());
    }
}

}  // namespace

Result<std::string> read_file(const fs::path& path, std::size_t largest) {
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    if (!file) {
        return cannot("read", path, errno);
    }
    const auto too_large = [&] {
        return fail(errors::bad_file, "cannot read '{}': it is larger than {} bytes",
                    printable(path.string()), largest);
    };
    std::string bytes;
    if (struct stat status{}; ::fstat(file.number(), &status) == 0 && S_ISREG(status.st_mode)) {
        if (static_cast<std::size_t>(status.st_size) > largest) {
            return too_large();
        }
        bytes.reserve(status.st_size);
    }
    std::array<char, 1 << 16> block;
    while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
        if (count < 0 && errno == EINTR) {
            continue;
        }
        if (count < 0 || bytes.size() + count > largest) {
            return count < 0 ? cannot("read", path, errno) : too_large();
        }
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::string read_head(const fs::path& path, std::size_t count) {
    std::string head(has_contents(path) ? count : 0, '\0');
    const Descriptor file{head.empty() ? -1 : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    head.resize(file ? std::max<ssize_t>(::read(file.number(), head.data(), head.size()), 0) : 0);
    return head;
}

Descriptor open_own_stream(const fs::path& path) {
    struct stat file {};
    // Other kinds of file can simply be opened again.
    if (::stat(path.c_str(), &file) != 0 || (!S_ISREG(file.st_mode) && !S_ISSOCK(file.st_mode))) {
        return {};
    }
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (struct stat open{};
            ::fstat(stream, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
            return Descriptor(::fcntl(stream, F_DUPFD_CLOEXEC, 0));
        }
    }
    return {};
}

Result<std::uint64_t> hash_file(const fs::path& path) {
    const Result<std::string> bytes = read_file(path);
    return bytes ? Result<std::uint64_t>(hash_text(*bytes)) : bytes.error();
}

Result<AtomicFile> AtomicFile::create(const fs::path& path) {
    AtomicFile file(path);
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (!exists && (errno != ENOENT || path.empty())) {
        return cannot("write", path, errno);
    }
    if (exists) {
        file.file_ = open_own_stream(path);
        if (file.file_) {
            return file;
        }
        // A rename would replace even a read-only file, so first see that the old one can be written.
        Descriptor opened{::open(path.c_str(), O_WRONLY | O_CLOEXEC)};
        if (!opened) {
            return cannot("write", path, errno);
        }
        if (!S_ISREG(old.st_mode)) {
            file.file_ = std::move(opened);
            return file;
        }
    }
    if (const auto opened = file.open_draft(); !opened) {
        return opened.error();
    }
    if (exists) {
        ::fchmod(file.file_.number(), old.st_mode & 0777);
    }
    return file;
}

Result<void> AtomicFile::open_draft() {
    target_ = follow_links(path_);
    for (int attempt = 0; !file_; ++attempt) {
        draft_ = target_.parent_path() / fmt::format(".parlour-{}-{}.tmp", ::getpid(), attempt);
        const int number = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (number < 0 && errno != EEXIST) {
            return cannot("write", path_, errno);
        }
        file_ = Descriptor(number);
    }
    return {};
}

void AtomicFile::remove_drafts(const fs::path& folder) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().filename();
        if (name.starts_with(".parlour-") && name.ends_with(".tmp")) {
            fs::remove(entry.path(), ignored);
        }
    }
}

AtomicFile::~AtomicFile() {
    if (file_ && !draft_.empty()) {
        ::unlink(draft_.c_str());
    }
}

Result<void> AtomicFile::status() const {
    return failure_ == 0 ? Result<void>() : cannot("write", path_, failure_);
}

Result<void> AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty() && failure_ == 0) {
        const ssize_t count = ::write(file_.number(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno != EINTR) {
            failure_ = errno;
        }
    }
    return status();
}

Result<void> AtomicFile::commit(Durability durability) {
    if (failure_ != 0 || draft_.empty()) {
        return status();
    }
    const bool syncs = durability == Durability::synced;
    if ((syncs && ::fsync(file_.number()) != 0) || ::rename(draft_.c_str(), target_.c_str()) != 0) {
        failure_ = errno;
        return status();
    }
    file_.close();
    if (syncs) {
        sync_folder_of(target_);
    }
    return {};
}

Result<void> write_file(const fs::path& path, std::string_view bytes, Durability durability) {
    auto file = AtomicFile::create(path);
    if (!file) {
        return file.error();
    }
    if (auto written = file->write(bytes); !written) {
        return written;
    }
    return file->commit(durability);
}

bool has_contents(const fs::path& path) {
    std::error_code unseen;
    return fs::is_regular_file(path, unseen) && !fs::is_empty(path, unseen);
}

Result<void> append_line(const std::filesystem::path& path, std::string_view line) {
    const Descriptor file{::open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)};
    char last = '\n';
    const off_t size = file ? ::lseek(file.number(), 0, SEEK_END) : 0;
    const bool is_cut = size > 0 && ::pread(file.number(), &last, 1, size - 1) == 1 && last != '\n';
    const std::string bytes = fmt::format("{}{}\n", is_cut ? "\n" : "", line);
    const ssize_t written = file ? ::write(file.number(), bytes.data(), bytes.size()) : -1;
    if (written != std::ssize(bytes)) {
        return fail(errors::bad_file, "cannot write '{}': {}", printable(path.string()),
                    system_message(written < 0 ? errno : ENOSPC));
    }
    return {};
}

Result<void> make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    return error ? cannot("make the folder", path, error.value()) : Result<void>();
}

Result<Descriptor> claim_folder(const std::filesystem::path& folder, std::string_view rival) {
    if (const auto made = make_folder(folder); !made) {
        return made.error();
    }
    Descriptor lock{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    if (::flock(lock.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return fail(errors::bad_file, "{} is at work in {}", rival, printable(folder.string()));
    }
    AtomicFile::remove_drafts(folder);
    return lock;
}

}  // namespace parlour
