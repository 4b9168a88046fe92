#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/result.hpp"
#include "system/descriptor.hpp"

// Every failure is a `bad_file` that names the file and the system's reason.
namespace parlour {

/// The bytes of a file, a pipe or a device. One that has more than `largest` is refused.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t largest = std::size_t{1} << 30);

/// Up to `count` bytes from the start of a regular file. Nothing if it cannot be read.
std::string read_head(const std::filesystem::path& path, std::size_t count);

/// Whether it is a regular file with something in it, which replacing it would lose.
bool has_contents(const std::filesystem::path& path);

/// A copy of standard output or error, if that is where the path leads. To open the file again, or replace
/// it, would lose what they print.
Descriptor open_own_stream(const std::filesystem::path& path);

/// The `hash_text` of its bytes.
Result<std::uint64_t> hash_file(const std::filesystem::path& path);

/// Values as they lie in memory, to be written.
template <typename T>
std::string_view bytes_of(std::span<const T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// How far a written file has gone when the call returns.
enum class Durability : bool {
    /// To the system, so it outlives the program, even after `kill -9`.
    cached,
    /// To the disk, so it outlives a power cut. That can take many milliseconds.
    synced,
};

/// A file that is written in pieces and appears whole, or not at all: the old one stays until `commit`.
/// It keeps the old file's permissions, and follows a symbolic link. A pipe, a device or the program's own
/// standard output is written in place.
class AtomicFile {
public:
    static Result<AtomicFile> create(const std::filesystem::path& path);

    /// Removes the temporary files that killed programs left. No program may be writing to the folder.
    static void remove_drafts(const std::filesystem::path& folder);

    AtomicFile(AtomicFile&& other) noexcept = default;
    AtomicFile& operator=(AtomicFile&&) = delete;
    ~AtomicFile();

    Result<void> write(std::string_view bytes);
    /// Refused if any write failed.
    Result<void> commit(Durability durability = Durability::synced);

private:
    explicit AtomicFile(std::filesystem::path path) : path_(std::move(path)) {}

    Result<void> open_draft();
    Result<void> status() const;

    /// As the user named it, and where that leads.
    std::filesystem::path path_;
    std::filesystem::path target_;
    /// Empty when writing in place.
    std::filesystem::path draft_;
    Descriptor file_;
    int failure_ = 0;
};

/// An `AtomicFile` in one call. The folder must exist.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes,
                        Durability durability = Durability::synced);

/// Adds a line to a file that only its owner may read, and makes the file if need be. Several programs may do
/// so at once. A last line that was left without its end is ended first.
Result<void> append_line(const std::filesystem::path& path, std::string_view line);

/// Makes a folder, and those above it, where they are missing.
Result<void> make_folder(const std::filesystem::path& path);

/// Makes a folder, keeps a `rival` out of it while the descriptor is open, and clears away the drafts that a
/// killed one left.
Result<Descriptor> claim_folder(const std::filesystem::path& folder, std::string_view rival);

}  // namespace parlour
