#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "base/result.hpp"

// The rule for a file that a user names as an output. It may replace an earlier file of its own kind, and
// never any other. `-` is standard output.
namespace parlour {

struct OutputKind {
    /// As an error names it: `a JSON report`.
    std::string_view name;
    /// Whether a file that is in the way is an earlier output of this kind. See `read_head`.
    std::function<bool(const std::filesystem::path& file)> recognises;
};

inline bool is_standard_output(const std::filesystem::path& path) {
    return path == "-";
}

/// False for a new or empty file, a pipe, a device, and the program's own standard output or error.
bool would_replace_a_file(const std::filesystem::path& path);

/// A file of another kind is a `bad_argument`.
Result<void> refuse_other_kind(const std::filesystem::path& path, const OutputKind& kind);

/// Call it before the work starts. It refuses a file of another kind, and a path that cannot be written.
Result<void> check_output(const std::filesystem::path& path, const OutputKind& kind);

/// Writes the whole output atomically. If a file of another kind has appeared since `check_output`, it is
/// moved aside, and standard error says where.
Result<void> write_output(const std::filesystem::path& path, const OutputKind& kind, std::string_view bytes);

/// Renames a file to the first free name of `NAME.old`, `NAME.old.2` and so on, and returns that name.
Result<std::filesystem::path> move_aside(const std::filesystem::path& path);

/// Tells standard error where `move_aside` put a file.
void announce_moved_aside(const std::filesystem::path& path, const std::filesystem::path& kept);

}  // namespace parlour
