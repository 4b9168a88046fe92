#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "system/descriptor.hpp"

namespace parlour::match {

/// A file that is written as the run goes, one whole entry at a time.
class GrowingFile {
public:
    /// Makes it if need be, and keeps what it holds. `role` names it in errors: `the journal`.
    /// Standard output and error are only ever added to, even if they are files.
    static Result<GrowingFile> open(const std::string& path, std::string_view role);

    std::int64_t size() const { return size_; }
    /// Refused while another run has it.
    Result<void> lock();
    Result<void> cut_to(std::int64_t size);
    /// A failed write leaves no part of the entry behind.
    Result<void> append(std::string_view entry);
    /// Claims disk space for this many more bytes, where the file system can.
    Result<void> reserve(std::int64_t bytes);
    /// Waits until what was appended would outlive a power cut.
    void sync() const;

private:
    Error failure(int number) const;

    std::string name_;
    Descriptor file_;
    bool is_regular_ = false;
    std::int64_t size_ = 0;
    std::int64_t reserved_size_ = 0;
};

}  // namespace parlour::match
