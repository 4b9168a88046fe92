#include "tools/train/checkpoint_directory.hpp"

#include <algorithm>
#include <system_error>

#include <boost/crc.hpp>

#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::train {
namespace {

constexpr std::size_t checksum_length = 9;

std::string checksum_of(std::string_view bytes) {
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return fmt::format("{:08x}\n", checksum.checksum());
}

}  // namespace

Result<CheckpointDirectory> CheckpointDirectory::open(std::filesystem::path folder, std::string run) {
    if (const auto made = make_folder(folder); !made) {
        return made.error();
    }
    return CheckpointDirectory(std::move(folder), std::move(run));
}

bool CheckpointDirectory::has(std::string_view name) const {
    std::error_code ignored;
    return std::filesystem::exists(folder_ / name, ignored);
}

Result<void> CheckpointDirectory::refuse_foreign(std::string_view name) const {
    constexpr std::size_t longest_run = 300;
    const std::filesystem::path path = folder_ / name;
    const std::string head = read_head(path, longest_run);
    if (!has(name) || head.starts_with(run_ + '\n')) {
        return {};
    }
    return fail(errors::bad_file, "{} begins {}, so it is not from the run {}; choose another --dir",
                printable(path.string()), quote(head.substr(0, head.find('\n'))), quote(run_));
}

void CheckpointDirectory::discard(std::string_view name) const {
    std::error_code ignored;
    std::filesystem::remove(folder_ / name, ignored);
}

Result<void> CheckpointDirectory::save_bytes(std::string_view name, std::string_view bytes) const {
    return write_file(folder_ / name, fmt::format("{}\n{}{}", run_, checksum_of(bytes), bytes));
}

Result<std::string> CheckpointDirectory::load_bytes(std::string_view name, std::size_t value_size) const {
    if (const auto own = refuse_foreign(name); !own) {
        return own.error();
    }
    const std::filesystem::path path = folder_ / name;
    const Result<std::string> file = read_file(path);
    if (!file) {
        return file.error();
    }
    const std::string_view rest = std::string_view(*file).substr(std::min(run_.size() + 1, file->size()));
    const std::string_view bytes = rest.substr(std::min(checksum_length, rest.size()));
    if (!rest.starts_with(checksum_of(bytes)) || bytes.empty() || bytes.size() % value_size != 0) {
        return fail(errors::bad_file, "{} is damaged; empty its folder to start again",
                    printable(path.string()));
    }
    return std::string(bytes);
}

}  // namespace parlour::train
