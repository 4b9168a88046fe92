#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

#include "tools/match/journal/format.hpp"

namespace parlour::match {

/// Whether the file begins as a journal of any version does.
bool is_journal(const std::string& path);

/// Reads a journal from the front. A last line that was torn is passed over; any other bad line is an error.
class JournalReader {
public:
    static Result<JournalReader> open(const std::string& path);

    /// None if the run was stopped before it had written one.
    const std::optional<JournalHeader>& header() const { return header_; }
    /// None at the end.
    Result<std::optional<JournalEntry>> next();

    /// The bytes of the sound lines read so far.
    std::int64_t sound_size() const { return sound_size_; }
    /// Whether the last of them has lost its newline.
    bool lacks_newline() const { return lacks_newline_; }
    bool was_torn() const { return was_torn_; }

private:
    bool read_line();
    bool is_at_end() { return file_.peek() == std::ifstream::traits_type::eof(); }
    void accept_line();

    std::string name_;
    std::ifstream file_;
    std::optional<JournalHeader> header_;
    std::string line_;
    std::int64_t line_number_ = 0;
    std::int64_t sound_size_ = 0;
    bool lacks_newline_ = false;
    bool was_torn_ = false;
};

}  // namespace parlour::match
