#include "tools/match/report/game_file.hpp"

#include <fstream>

#include "system/files.hpp"

namespace parlour::match {
namespace {

bool ends_in_newline(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return file.seekg(-1, std::ios::end).get() == '\n';
}

}  // namespace

Result<GameFile> GameFile::create(const GameFileOptions& options, std::string_view role,
                                  const OutputKind& kind, bool is_resumed) {
    GameFile file(options.path, role);
    Result<void> begun;
    if (file.is_wanted() && options.appends) {
        begun = file.begin_at_end(kind, is_resumed);
    } else if (file.is_wanted() && !is_resumed) {
        begun = file.begin_afresh();
        // Only a resumed run may remove the earlier file.
        file.earlier_.reset();
    }
    if (!begun) {
        return begun.error();
    }
    return file;
}

Result<void> GameFile::append(std::string_view entry) {
    if (const std::size_t found = held_.find(entry, matched_); found != std::string::npos) {
        matched_ = found + entry.size();
        return {};
    }
    // A resumed run leaves the earlier file in place until it has something to write.
    const Result<void> begun = file_ ? Result<void>() : begin_afresh();
    Result<void> written = begun ? file_->append(entry) : begun;
    if (written && earlier_) {
        earlier_->strike_off(entry);
    }
    return written;
}

Result<void> GameFile::open() {
    auto file = GrowingFile::open(path_, role_);
    if (!file) {
        return file.error();
    }
    file_ = *std::move(file);
    return {};
}

Result<void> GameFile::begin_afresh() {
    auto earlier = EarlierFile::move_aside(path_);
    if (!earlier) {
        return earlier.error();
    }
    earlier_ = *std::move(earlier);
    return open();
}

Result<void> GameFile::begin_at_end(const OutputKind& kind, bool is_resumed) {
    const Result<void> allowed = refuse_other_kind(path_, kind);
    if (auto opened = allowed ? open() : allowed; !opened || file_->size() == 0) {
        return opened;
    }
    if (is_resumed) {
        auto held = read_file(path_);
        if (!held) {
            return held.error();
        }
        held_ = *std::move(held);
    }
    return ends_in_newline(path_) ? Result<void>() : file_->append("\n");
}

}  // namespace parlour::match
