#include "tools/match/engines/log.hpp"

#include <chrono>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "base/text.hpp"
#include "system/calendar.hpp"
#include "system/files.hpp"
#include "system/output.hpp"

namespace parlour::match {
namespace {

/// Each line begins with the time.
bool is_log(const std::filesystem::path& file) {
    constexpr std::string_view pattern = "0000-00-00 00:00:00.000 ";
    std::string head = read_head(file, pattern.size());
    std::ranges::replace_if(
        head, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    return head == pattern;
}

}  // namespace

Result<void> Log::open(const LogOptions& options) {
    if (options.path.empty()) {
        return {};
    }
    const Result<void> allowed = refuse_other_kind(options.path, {"the log of a match", is_log});
    auto file = allowed ? GrowingFile::open(options.path, "the log") : allowed.error();
    if (!file) {
        return file.error();
    }
    file_ = *std::move(file);
    has_dialogue_ = options.has_dialogue;
    return options.appends ? Result<void>() : file_->cut_to(0);
}

void Log::write(std::string_view engine, std::string_view kind, std::string_view text) {
    if (!file_) {
        return;
    }
    const auto now = std::chrono::system_clock::now();
    const auto millisecond = now.time_since_epoch() / std::chrono::milliseconds(1) % 1000;
    const std::string line =
        fmt::format("{:%F %T}.{:03} {} {} {}\n", local_time(now), millisecond, engine, kind, printable(text));
    const std::scoped_lock lock(mutex_);
    if (status_) {
        status_ = file_->append(line);
    }
}

Result<void> Log::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

}  // namespace parlour::match
