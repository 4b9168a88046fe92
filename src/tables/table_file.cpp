#include "tables/table_file.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstring>
#include <limits>
#include <memory>
#include <new>
#include <vector>

#include <fcntl.h>
#include <sys/stat.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::tables {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int compression_level = 6;
/// With so few different bytes, a shorter match comes by chance and costs more than it saves.
constexpr int shortest_match = 6;
/// How many earlier places are tried for a match, as a power of two.
constexpr int search_log = 5;
/// Blocks are shared among threads in runs of this many.
constexpr std::size_t run_length = 64;

using FrameBuffer = std::array<char, ZSTD_COMPRESSBOUND(block_size)>;

struct Header {
    std::array<char, 8> magic{'P', 'A', 'R', 'L', 'O', 'U', 'R', 'T'};
    std::uint32_t version = 1;
    std::uint32_t block_size = tables::block_size;
    std::uint64_t size = 0;
    std::array<char, 32> name{};
    std::uint64_t index_hash = 0;

    friend bool operator==(const Header&, const Header&) = default;
};

std::uint32_t version_of(const TableSpec& spec) {
    return spec.rules.empty() && !spec.has_filler ? 1 : 2;
}

/// What follows the header from version 2 on, padded with zeros.
std::string rules_field(const TableSpec& spec) {
    constexpr std::size_t length = 128;
    std::string field = spec.rules;
    field.resize(version_of(spec) == 1 ? 0 : length);
    return field;
}

Header header_of(const TableSpec& spec, std::span<const IndexEntry> index) {
    Header header{.version = version_of(spec), .size = spec.size};
    // The folder that is named after the rules is left out, since it may not fit.
    const std::filesystem::path path = spec.name;
    const std::string name = spec.rules.empty() ? path : *path.begin() / path.filename();
    name.copy(header.name.data(), header.name.size());
    for (const IndexEntry entry : index) {
        header.index_hash = hash_combine(header.index_hash, std::bit_cast<std::uint64_t>(entry));
    }
    return header;
}

std::uint32_t checksum_of(std::string_view frame) {
    std::uint32_t checksum = 0;
    std::memcpy(&checksum, frame.data() + frame.size() - sizeof checksum, sizeof checksum);
    return checksum;
}

std::size_t length_of(std::size_t block, const TableSpec& spec) {
    return std::min(block_size, spec.size - block * block_size);
}

std::size_t start_of_index(const TableSpec& spec) {
    return sizeof(Header) + rules_field(spec).size();
}

std::size_t start_of_blocks(const TableSpec& spec) {
    return start_of_index(spec) + spec.blocks() * sizeof(IndexEntry);
}

std::size_t runs_of(const TableSpec& spec) {
    return (spec.blocks() + run_length - 1) / run_length;
}

std::vector<std::string> compress(const TableSpec& spec, std::span<const std::uint8_t> bytes,
                                  const Workers& workers) {
    std::vector<std::string> frames(spec.blocks());
    workers.share(runs_of(spec), [&](std::size_t run) {
        const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
        if (!context) {
            throw std::bad_alloc();
        }
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, shortest_match);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_searchLog, search_log);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
        FrameBuffer frame;
        for (std::size_t block = run * run_length; block < std::min((run + 1) * run_length, frames.size());
             ++block) {
            const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(),
                                                    &bytes[block * block_size], length_of(block, spec));
            // Any block fits the buffer, so only memory can run out.
            if (ZSTD_isError(size) != 0) {
                throw std::bad_alloc();
            }
            frames[block].assign(frame.data(), size);
        }
    });
    return frames;
}

}  // namespace

Result<void> write_table(const std::filesystem::path& folder, const TableSpec& spec,
                         std::span<const std::uint8_t> bytes, const Workers& workers) {
    const std::vector<std::string> frames = compress(spec, bytes, workers);
    std::vector<IndexEntry> index;
    std::size_t end = 0;
    for (const std::string& frame : frames) {
        end += frame.size();
        if (end > std::numeric_limits<std::uint32_t>::max()) {
            return fail(errors::bad_file, "{} is too large for a table file", spec.name);
        }
        index.push_back({static_cast<std::uint32_t>(end), checksum_of(frame)});
    }
    auto file = AtomicFile::create(spec.path_in(folder));
    if (!file) {
        return file.error();
    }
    // A failed write is reported by the commit.
    const Header header = header_of(spec, index);
    static_cast<void>(file->write(bytes_of(std::span(&header, 1))));
    static_cast<void>(file->write(rules_field(spec)));
    static_cast<void>(file->write(bytes_of<IndexEntry>(index)));
    for (const std::string& frame : frames) {
        static_cast<void>(file->write(frame));
    }
    return file->commit();
}

bool is_table_file(const std::filesystem::path& path) {
    const auto magic = Header().magic;
    return std::ranges::equal(read_head(path, magic.size()), magic);
}

Result<TableFile> TableFile::open(const std::filesystem::path& folder, const TableSpec& spec) {
    TableFile table(spec.path_in(folder), spec);
    const Result<Descriptor> file = table.open_descriptor();
    if (const Result<void> read = file ? table.read_index(*file) : file.error(); !read) {
        return read.error();
    }
    return table;
}

Result<Descriptor> TableFile::open_descriptor() const {
    // Opening a pipe must not wait for a writer.
    Descriptor file{::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    if (!file) {
        return errno == ENOENT ? fault("is missing") : unreadable(errno);
    }
    return file;
}

Result<void> TableFile::read_exactly(const Descriptor& file, std::size_t offset,
                                     std::span<std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::pread(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count > 0) {
            bytes = bytes.subspan(count);
            offset += count;
        } else if (count == 0 || errno != EINTR) {
            return count == 0 ? fault("is cut short") : unreadable(errno);
        }
    }
    return {};
}

Result<void> TableFile::read_index(const Descriptor& file) {
    struct stat status {};
    if (::fstat(file.number(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return fault("is not a file");
    }
    Header header;
    if (auto read = read_exactly(file, 0, std::as_writable_bytes(std::span(&header, 1))); !read) {
        return read;
    }
    if (header.magic != Header().magic) {
        return fault("is not a table");
    }
    spec_.has_filler = spec_.has_filler && header.version != 1;
    const Header due = header_of(spec_, {});
    if (header.version != due.version) {
        return fault(fmt::format("is of format version {}, not {}", header.version, due.version));
    }
    if (header.name != due.name) {
        return fault("holds another table");
    }
    if (auto checked = check_rules(file); !checked) {
        return checked;
    }
    index_.resize(spec_.blocks());
    if (auto read = read_exactly(file, start_of_index(spec_), std::as_writable_bytes(std::span(index_)));
        !read) {
        return read;
    }
    if (header != header_of(spec_, index_)) {
        return fault("has a damaged header");
    }
    const auto size = static_cast<off_t>(start_of_blocks(spec_) + index_.back().end);
    if (status.st_size != size) {
        return fault(status.st_size < size ? "is cut short" : "is too long");
    }
    return {};
}

Result<void> TableFile::check_rules(const Descriptor& file) const {
    std::string field = rules_field(spec_);
    if (auto read = read_exactly(file, sizeof(Header), std::as_writable_bytes(std::span(field))); !read) {
        return read;
    }
    if (field != rules_field(spec_)) {
        return fault(fmt::format("is for the rules {}", quote(field.substr(0, field.find('\0')))));
    }
    return {};
}

Result<void> TableFile::read_block(std::size_t block, std::uint8_t* bytes) const {
    const auto damaged = [&] { return fault(fmt::format("is damaged in block {}", block)); };
    const std::size_t start = block == 0 ? 0 : index_[block - 1].end;
    const auto [end, checksum] = index_[block];
    FrameBuffer buffer;
    if (end < start + sizeof checksum || end > start + buffer.size()) {
        return damaged();
    }
    const std::span frame(buffer.data(), end - start);
    const Result<Descriptor> file = open_descriptor();
    if (!file) {
        return file.error();
    }
    if (auto read = read_exactly(*file, start_of_blocks(spec_) + start, std::as_writable_bytes(frame));
        !read) {
        return read;
    }
    if (checksum_of({frame.data(), frame.size()}) != checksum) {
        return damaged();
    }
    const std::size_t length = ZSTD_decompress(bytes, length_of(block, spec_), frame.data(), frame.size());
    if (ZSTD_getErrorCode(length) == ZSTD_error_memory_allocation) {
        return unreadable(ENOMEM);
    }
    return length == length_of(block, spec_) ? Result<void>() : damaged();
}

Result<void> TableFile::read_all(std::span<std::uint8_t> bytes, const Workers& workers) const {
    std::vector<Result<void>> runs(runs_of(spec_));
    workers.share(runs.size(), [&](std::size_t run) {
        std::array<std::uint8_t, block_size> scrap;
        const std::size_t end = std::min((run + 1) * run_length, spec_.blocks());
        for (std::size_t block = run * run_length; block < end && runs[run]; ++block) {
            runs[run] = read_block(block, bytes.empty() ? scrap.data() : &bytes[block * block_size]);
        }
    });
    const auto failed = std::ranges::find_if(runs, [](const Result<void>& run) { return !run; });
    return failed == runs.end() ? Result<void>() : *failed;
}

Error TableFile::fault(std::string_view what) const {
    return fail(errors::bad_file, "{} {}", printable(path_.string()), what);
}

Error TableFile::unreadable(int number) const {
    return fault("cannot be read: " + system_message(number));
}

}  // namespace parlour::tables
