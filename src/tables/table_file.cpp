#include "tables/table_file.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstring>
#include <limits>
#include <memory>
#include <vector>

#include <fcntl.h>
#include <sys/stat.h>
#include <zstd.h>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::tables {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint32_t format_version = 1;
constexpr int compression_level = 6;
/// Blocks are shared among threads in runs of this many.
constexpr std::size_t run_length = 64;

struct Header {
    std::array<char, 8> magic{'P', 'A', 'R', 'L', 'O', 'U', 'R', 'T'};
    std::uint32_t version = format_version;
    std::uint32_t block_size = tables::block_size;
    std::uint64_t size = 0;
    std::array<char, 32> name{};
    std::uint64_t index_hash = 0;

    friend bool operator==(const Header&, const Header&) = default;
};

Header header_of(const TableSpec& spec, std::span<const IndexEntry> index) {
    Header header{.size = spec.size};
    spec.name.copy(header.name.data(), header.name.size());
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

std::size_t runs_of(const TableSpec& spec) {
    return (spec.blocks() + run_length - 1) / run_length;
}

/// A frame is left empty if there is no memory to make it.
std::vector<std::string> compress(const TableSpec& spec, std::span<const std::uint8_t> bytes,
                                  const Workers& workers) {
    std::vector<std::string> frames(spec.blocks());
    workers.share(runs_of(spec), [&](std::size_t run) {
        const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
        if (!context) {
            return;
        }
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
        ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
        std::array<char, 2 * block_size> frame;
        for (std::size_t block = run * run_length; block < std::min((run + 1) * run_length, frames.size());
             ++block) {
            const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(),
                                                    &bytes[block * block_size], length_of(block, spec));
            frames[block].assign(frame.data(), ZSTD_isError(size) != 0 ? 0 : size);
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
        if (frame.empty() || end > std::numeric_limits<std::uint32_t>::max()) {
            return fail(errors::bad_file, "cannot compress {}", spec.name);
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
    static_cast<void>(file->write(bytes_of<IndexEntry>(index)));
    for (const std::string& frame : frames) {
        static_cast<void>(file->write(frame));
    }
    return file->commit();
}

Result<TableFile> TableFile::open(const std::filesystem::path& folder, const TableSpec& spec) {
    TableFile table(spec.path_in(folder), spec);
    // Opening a pipe must not wait for a writer.
    const Descriptor file{::open(table.path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status {};
    if (!file || ::fstat(file.number(), &status) != 0) {
        return table.fault(errno == ENOENT ? "is missing" : "cannot be read: " + system_message(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return table.fault("is not a file");
    }
    if (static_cast<std::size_t>(status.st_size) < sizeof(Header)) {
        return table.fault("is cut short");
    }
    std::optional<Pages> pages = Pages::of_file(file.number(), status.st_size);
    if (!pages) {
        return table.fault("cannot be mapped: " + system_message(errno));
    }
    table.file_ = *std::move(pages);
    table.inode_ = status.st_ino;
    if (const auto checked = table.read_header(); !checked) {
        return checked.error();
    }
    return table;
}

Result<void> TableFile::read_header() {
    const Header& header = file_.as<const Header>().front();
    if (header.magic != Header().magic) {
        return fault("is not a table");
    }
    if (header.version != format_version) {
        return fault(fmt::format("is of format version {}, not {}", header.version, format_version));
    }
    const std::size_t start = sizeof(Header) + spec_.blocks() * sizeof(IndexEntry);
    if (header.name != header_of(spec_, {}).name) {
        return fault("holds another table");
    }
    if (file_size() < start) {
        return fault("is cut short");
    }
    const auto index =
        file_.as<const IndexEntry>().subspan(sizeof(Header) / sizeof(IndexEntry), spec_.blocks());
    index_.assign(index.begin(), index.end());
    if (header != header_of(spec_, index_)) {
        return fault("has a damaged header");
    }
    if (file_size() != start + index.back().end) {
        return fault(file_size() < start + index.back().end ? "is cut short" : "is too long");
    }
    return {};
}

Result<void> TableFile::read_block(std::size_t block, std::uint8_t* bytes) const {
    // Reading a mapping beyond the end of its file would kill the process.
    struct stat status {};
    if (::stat(path_.c_str(), &status) != 0 && errno != ENOENT) {
        return fault("cannot be read: " + system_message(errno));
    }
    if (status.st_ino == inode_ && static_cast<std::size_t>(status.st_size) < file_size()) {
        return fault("is cut short");
    }
    const std::span index(index_);
    const std::string_view frames =
        bytes_of<std::byte>(file_.bytes()).substr(sizeof(Header) + index.size_bytes());
    const std::size_t start = block == 0 ? 0 : index[block - 1].end;
    const IndexEntry entry = index[block];
    if (start + sizeof entry.checksum <= entry.end && entry.end <= frames.size()) {
        const std::string_view frame = frames.substr(start, entry.end - start);
        const std::size_t length = length_of(block, spec_);
        if (checksum_of(frame) == entry.checksum &&
            ZSTD_decompress(bytes, length, frame.data(), frame.size()) == length) {
            return {};
        }
    }
    return fault(fmt::format("is damaged in block {}", block));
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

}  // namespace parlour::tables
