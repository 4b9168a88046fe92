#include "system/output.hpp"

#include <cerrno>
#include <cstdio>

#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour {

bool would_replace_a_file(const std::filesystem::path& path) {
    return !is_standard_output(path) && has_contents(path) && !open_own_stream(path);
}

Result<void> refuse_other_kind(const std::filesystem::path& path, const OutputKind& kind) {
    if (would_replace_a_file(path) && !kind.recognises(path)) {
        return fail(errors::bad_argument, "'{}' exists and is not {}; name another file, or remove that one",
                    printable(path.string()), kind.name);
    }
    return {};
}

Result<void> check_output(const std::filesystem::path& path, const OutputKind& kind) {
    // Opening a pipe now would end its reader's input.
    if (std::error_code ignored; is_standard_output(path) || is_fifo(path, ignored)) {
        return {};
    }
    if (auto own = refuse_other_kind(path, kind); !own) {
        return own;
    }
    const auto draft = AtomicFile::create(path);
    return draft ? Result<void>() : draft.error();
}

Result<void> write_output(const std::filesystem::path& path, const OutputKind& kind, std::string_view bytes) {
    if (is_standard_output(path)) {
        if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
            return fail(errors::bad_file, "cannot write to standard output: {}", system_message(errno));
        }
        return {};
    }
    if (!refuse_other_kind(path, kind)) {
        const auto kept = move_aside(path);
        if (!kept) {
            return kept.error();
        }
        announce_moved_aside(path, *kept);
    }
    return write_file(path, bytes);
}

Result<std::filesystem::path> move_aside(const std::filesystem::path& path) {
    std::error_code problem;
    // A symbolic link stays, and leads to the new file.
    const std::string file = canonical(path, problem);
    std::filesystem::path kept = file + ".old";
    std::error_code is_free;
    for (int number = 2; exists(symlink_status(kept, is_free)); ++number) {
        kept = fmt::format("{}.old.{}", file, number);
    }
    if (!problem) {
        std::filesystem::rename(file, kept, problem);
    }
    if (problem) {
        return fail(errors::bad_file, "cannot move '{}' aside: {}", printable(path.string()),
                    problem.message());
    }
    return kept;
}

void announce_moved_aside(const std::filesystem::path& path, const std::filesystem::path& kept) {
    std::fprintf(stderr, "The earlier %s is kept as %s\n", printable(path.string()).c_str(),
                 printable(kept.string()).c_str());
}

}  // namespace parlour
