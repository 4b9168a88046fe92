#include "tools/match/engines/log.hpp"

#include <chrono>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "base/text.hpp"
#include "system/calendar.hpp"

namespace parlour::match {

Result<void> Log::open(const std::string& path, bool has_dialogue) {
    auto file = GrowingFile::open(path, "the log");
    if (!file) {
        return file.error();
    }
    file_ = *std::move(file);
    has_dialogue_ = has_dialogue;
    return {};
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
