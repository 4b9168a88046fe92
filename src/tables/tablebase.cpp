#include "tables/tablebase.hpp"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

namespace parlour::tables {

Tablebase::Tablebase(std::filesystem::path folder, const Catalogue& catalogue, BlockCache& cache)
    : folder_(std::move(folder)), cache_(cache) {
    std::vector<const TableSpec*> absent;
    bool is_due = false;
    for (const TableSpec& spec : catalogue) {
        std::error_code ignored;
        const bool exists = std::filesystem::exists(spec.path_in(folder_), ignored);
        if (!exists) {
            absent.push_back(&spec);
        }
        // A set may stop almost anywhere, but it has no gaps.
        if (std::exchange(is_due, exists && !spec.may_end_set) || exists) {
            for (const TableSpec* missing : std::exchange(absent, {})) {
                if (const auto file = TableFile::open(folder_, *missing); !file) {
                    faults_.push_back(file.error().message);
                }
            }
        }
        if (!exists) {
            continue;
        }
        tables_.resize(std::max(tables_.size(), spec.number + 1));
        tables_[spec.number] = std::make_unique<Entry>();
        tables_[spec.number]->spec = spec;
    }
}

std::optional<std::uint8_t> Tablebase::unpack(Entry& table, std::size_t offset) const {
    std::call_once(table.opening, [&] {
        auto file = TableFile::open(folder_, table.spec);
        if (!file) {
            note(file.error(), {&table.spec, offset / block_size});
            return;
        }
        table.file = *std::move(file);
        table.tickets = std::vector<std::atomic<BlockCache::Ticket>>(table.spec.blocks());
        table.is_open = true;
    });
    if (!table.is_open) {
        return std::nullopt;
    }
    BlockCache::Block block{};
    auto* const bytes = reinterpret_cast<std::uint8_t*>(block.data());
    if (const auto read = table.file->read_block(offset / block_size, bytes); !read) {
        if (table.is_open.exchange(false)) {
            note(read.error(), {&table.spec, offset / block_size});
        }
        return std::nullopt;
    }
    table.tickets[offset / block_size] = cache_.store(block);
    return bytes[offset % block_size];
}

std::vector<std::string> Tablebase::faults() const {
    const std::lock_guard lock(noting_);
    return faults_;
}

bool Tablebase::has_mended_file() const {
    const std::lock_guard lock(noting_);
    return std::ranges::any_of(failed_reads_, [this](const FailedRead& read) {
        std::array<std::uint8_t, block_size> scrap;
        const auto file = TableFile::open(folder_, *read.spec);
        return file && file->read_block(read.block, scrap.data());
    });
}

void Tablebase::note(const Error& fault, FailedRead read) const {
    const std::lock_guard lock(noting_);
    faults_.push_back(fault.message);
    failed_reads_.push_back(read);
}

}  // namespace parlour::tables
