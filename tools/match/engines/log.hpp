#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "tools/match/journal/growing_file.hpp"

namespace parlour::match {

/// The `-log` file: engines' standard error and forfeits, from any thread. Until it is opened it keeps
/// nothing.
class Log {
public:
    /// With `has_dialogue` it also gets every line to and from the engines.
    Result<void> open(const std::string& path, bool has_dialogue);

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
