#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tables/cache.hpp"
#include "tables/table_file.hpp"

namespace parlour::tables {

/// The tables of one game and set of rules, each after those that it is made from.
using Catalogue = std::vector<TableSpec>;

/// Tells one catalogue from another.
struct SetName {
    /// Where its files are, such as `oware` or `merrills/six`.
    std::string folder;
    /// The rules that they are made for.
    std::string rules;
};

/// Unpacking a block takes as long as searching a hundred positions.
enum class Effort : bool { cached_only, unpack };

/// Those tables of a catalogue that a folder holds, for any number of threads. A file is opened when it is
/// first needed. One that fails is not used again by this tablebase, so that a search pays for the failure
/// once.
class Tablebase {
public:
    Tablebase(std::filesystem::path folder, const Catalogue& catalogue, BlockCache& cache);

    bool is_empty() const { return tables_.empty(); }
    bool has(std::size_t number) const { return number < tables_.size() && tables_[number] != nullptr; }

    /// One byte of a table, if it can be had.
    std::optional<std::uint8_t> read(std::size_t number, std::size_t offset,
                                     Effort effort = Effort::unpack) const {
        if (!has(number)) {
            return std::nullopt;
        }
        Entry& table = *tables_[number];
        if (table.is_open.load(std::memory_order_acquire)) {
            const BlockCache::Ticket ticket =
                table.tickets[offset / block_size].load(std::memory_order_acquire);
            if (const std::optional<std::uint8_t> byte = cache_.read(ticket, offset % block_size)) {
                return byte;
            }
        }
        return effort == Effort::unpack ? unpack(table, offset) : std::nullopt;
    }

    /// Of a table that `read` has given a byte of.
    bool has_filler(std::size_t number) const { return tables_[number]->file->has_filler(); }

    /// A sentence for each file that has failed, in the order in which they did.
    std::vector<std::string> faults() const;
    /// Whether a read that failed would now succeed, as it does once a file's copying has ended. A new
    /// tablebase would then hold more.
    bool has_mended_file() const;

private:
    struct Entry {
        TableSpec spec;
        std::once_flag opening;
        std::atomic<bool> is_open = false;
        std::optional<TableFile> file;
        /// For each block.
        std::vector<std::atomic<BlockCache::Ticket>> tickets;
    };

    struct FailedRead {
        const TableSpec* spec;
        std::size_t block;
    };

    [[gnu::noinline]] std::optional<std::uint8_t> unpack(Entry& table, std::size_t offset) const;
    void note(const Error& fault, FailedRead read) const;

    std::filesystem::path folder_;
    BlockCache& cache_;
    /// By number.
    std::vector<std::unique_ptr<Entry>> tables_;
    mutable std::mutex noting_;
    mutable std::vector<std::string> faults_;
    mutable std::vector<FailedRead> failed_reads_;
};

}  // namespace parlour::tables
