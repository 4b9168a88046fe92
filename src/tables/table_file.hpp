#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "system/descriptor.hpp"
#include "system/workers.hpp"

// A table is a run of bytes. Its file has a header, an index, and the bytes in compressed blocks.
namespace parlour::tables {

inline constexpr std::size_t block_size = 16384;

/// A table that a game may have.
struct TableSpec {
    /// Small, and different for each of the game's tables.
    std::size_t number;
    /// Such as `oware/abapa-12`.
    std::string name;
    std::size_t size;
    /// False if a set that has it must have the next too.
    bool may_end_set = true;
    /// The `RuleSet::name` that its header gives. Tables of the first format version have none.
    std::string rules;
    /// Whether the slots that no game can reach hold filler. In the first format version none does.
    bool has_filler = false;

    std::size_t blocks() const { return (size + block_size - 1) / block_size; }
    std::filesystem::path path_in(const std::filesystem::path& folder) const {
        return folder / (name + ".table");
    }
};

/// Writes the file whole or not at all. The same bytes always give the same file.
Result<void> write_table(const std::filesystem::path& folder, const TableSpec& spec,
                         std::span<const std::uint8_t> bytes, const Workers& workers);

struct IndexEntry {
    /// Where the block ends, counted from the end of the index.
    std::uint32_t end;
    /// A copy of the frame's checksum, so that a whole frame in the wrong place is noticed.
    std::uint32_t checksum;
};

/// Whether a file begins as a table does, whatever follows.
bool is_table_file(const std::filesystem::path& path);

/// A table's checked index, through which its blocks are read. Every error names the file.
///
/// Another program may cut or overwrite the file at any moment, so it is never mapped, and each block is
/// checked against the index. It is opened anew for each read, since a set has hundreds of files.
class TableFile {
public:
    /// Checks the header and the index.
    static Result<TableFile> open(const std::filesystem::path& folder, const TableSpec& spec);

    bool has_filler() const { return spec_.has_filler; }

    /// Checks a block and unpacks it. The last may be short.
    Result<void> read_block(std::size_t block, std::uint8_t* bytes) const;
    /// With no place to put the bytes, it only checks them.
    Result<void> read_all(std::span<std::uint8_t> bytes, const Workers& workers) const;

private:
    TableFile(std::filesystem::path path, TableSpec spec) : path_(std::move(path)), spec_(std::move(spec)) {}

    Result<Descriptor> open_descriptor() const;
    Result<void> read_index(const Descriptor& file);
    Result<void> check_rules(const Descriptor& file) const;
    Result<void> read_exactly(const Descriptor& file, std::size_t offset, std::span<std::byte> bytes) const;
    Error fault(std::string_view what) const;
    Error unreadable(int number) const;

    std::filesystem::path path_;
    TableSpec spec_;
    std::vector<IndexEntry> index_;
};

}  // namespace parlour::tables
