#include "tools/match/report/earlier_file.hpp"

#include <filesystem>

#include "system/output.hpp"

namespace parlour::match {

Result<std::unique_ptr<EarlierFile>> EarlierFile::move_aside(const std::string& path) {
    if (!would_replace_a_file(path)) {
        return std::unique_ptr<EarlierFile>();
    }
    const auto kept = parlour::move_aside(path);
    if (!kept) {
        return kept.error();
    }
    return std::make_unique<EarlierFile>(path, *kept);
}

EarlierFile::EarlierFile(std::string path, std::string kept)
    : path_(std::move(path)), kept_(std::move(kept)), rest_(kept_, std::ios::binary) {}

EarlierFile::~EarlierFile() {
    if (!is_removed_) {
        announce_moved_aside(path_, kept_);
    }
}

void EarlierFile::strike_off(std::string_view entry) {
    if (is_removed_ || !rest_) {
        return;
    }
    const std::streampos start = rest_.tellg();
    std::string next(entry.size(), ' ');
    next.resize(static_cast<std::size_t>(rest_.read(next.data(), std::ssize(next)).gcount()));
    if (rest_.bad()) {
        return;
    }
    rest_.clear();
    if (!entry.starts_with(next)) {
        rest_.seekg(start);
    } else if (rest_.peek() == std::ifstream::traits_type::eof() && !rest_.bad()) {
        std::error_code ignored;
        is_removed_ = std::filesystem::remove(kept_, ignored);
    }
}

}  // namespace parlour::match
