#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "tools/match/journal/growing_file.hpp"

namespace parlour::match {

struct LogOptions {
    /// Empty for no log.
    std::string path;
    /// Whether it also gets every line to and from the engines.
    bool has_dialogue = false;
    /// If not, it replaces an earlier log.
    bool appends = true;
};

/// The `-log` file: engines' standard error and forfeits, from any thread. Until it is opened it keeps
/// nothing.
class Log {
public:
    /// Refuses a file that holds anything but a log.
    Result<void> open(const LogOptions& options);

    bool has_dialogue() const { return has_dialogue_; }
    void write(std::string_view engine, std::string_view kind, std::string_view text);
    /// The first failure to write.
    Result<void> status() const;

private:
    mutable std::mutex mutex_;
    std::optional<GrowingFile> file_;
    bool has_dialogue_ = false;
    Result<void> status_;
};

}  // namespace parlour::match
