#pragma once

#include <cstddef>
#include <filesystem>

#include "system/pages.hpp"
#include "system/workers.hpp"
#include "tables/table_file.hpp"

namespace parlour::solve {

/// Where the tables are, and who works on them.
struct Workspace {
    std::filesystem::path folder;
    Workers workers;

    /// The whole table, unpacked.
    Result<Pages> load(const tables::TableSpec& spec) const;
    /// It replaces a table, even a damaged one. Any other file of that name is moved aside.
    Result<void> save(const tables::TableSpec& spec, const Pages& pages) const;
    /// Reads every block.
    Result<void> check(const tables::TableSpec& spec) const;
};

/// Zeroed. Throws `std::bad_alloc`, as a vector would.
Pages allocate(std::size_t size);

}  // namespace parlour::solve
