#include "tools/solve/core/workspace.hpp"

#include <new>

#include "base/text.hpp"
#include "system/output.hpp"

namespace parlour::solve {

Result<Pages> Workspace::load(const tables::TableSpec& spec) const {
    const auto file = tables::TableFile::open(folder, spec);
    if (!file) {
        return file.error();
    }
    Pages pages = allocate(spec.size);
    if (const auto read = file->read_all(pages.as<std::uint8_t>(), workers); !read) {
        return read.error();
    }
    return pages;
}

Result<void> Workspace::save(const tables::TableSpec& spec, const Pages& pages) const {
    const std::filesystem::path path = spec.path_in(folder);
    if (would_replace_a_file(path) && !tables::is_table_file(path)) {
        const auto kept = move_aside(path);
        if (!kept) {
            return kept.error();
        }
        workers.report(
            fmt::format("The earlier {} is kept as {}", printable(path.string()), printable(kept->string())));
    }
    return tables::write_table(folder, spec, pages.as<const std::uint8_t>(), workers);
}

Result<void> Workspace::check(const tables::TableSpec& spec) const {
    const auto file = tables::TableFile::open(folder, spec);
    return file ? file->read_all({}, workers) : file.error();
}

Pages allocate(std::size_t size) {
    std::optional<Pages> pages = Pages::zeroed(size);
    if (!pages) {
        throw std::bad_alloc();
    }
    return *std::move(pages);
}

}  // namespace parlour::solve
