#include "tools/match/journal/reader.hpp"

#include <array>
#include <cerrno>
#include <filesystem>

#include "base/text.hpp"
#include "system/descriptor.hpp"
#include "system/files.hpp"

namespace parlour::match {

bool is_journal(const std::string& path) {
    constexpr std::size_t byte_order_mark = 3;
    return read_head(path, byte_order_mark + journal_signature.size()).find(journal_signature) !=
           std::string::npos;
}

Result<JournalReader> JournalReader::open(const std::string& path) {
    JournalReader reader;
    reader.name_ = printable(path);
    std::error_code problem;
    if (!std::filesystem::is_regular_file(path, problem)) {
        return fail(errors::bad_file, "cannot read {}: {}", reader.name_,
                    problem ? problem.message() : "it is not a file");
    }
    reader.file_.open(path, std::ios::binary);
    if (!reader.file_) {
        return fail(errors::bad_file, "cannot read {}: {}", reader.name_, system_message(errno));
    }
    if (!reader.read_line()) {
        return reader;
    }
    auto header = parse_journal_header(reader.line_);
    if (header) {
        reader.header_ = *std::move(header);
        reader.accept_line();
        return reader;
    }
    // Resuming deletes a torn line, so only the start of a header counts as one.
    reader.was_torn_ = reader.file_.eof() && !reader.line_.ends_with("}}") &&
                       reader.line_.find('\r') == std::string::npos &&
                       journal_signature.starts_with(reader.line_.substr(0, journal_signature.size()));
    if (!reader.was_torn_) {
        return header.error().within(fmt::format("{} is not a journal that can be read", reader.name_));
    }
    return reader;
}

Result<std::optional<JournalEntry>> JournalReader::next() {
    while (header_ && read_line()) {
        if (trim(line_).empty()) {
            accept_line();
            continue;
        }
        auto entry = parse_journal_entry(line_, header_->tournament);
        if (entry) {
            accept_line();
            return std::optional(*std::move(entry));
        }
        if (!is_at_end()) {
            return entry.error().within(fmt::format(
                "{}, line {}, is damaged (delete it to play its game again)", name_, line_number_));
        }
        was_torn_ = true;
    }
    if (file_.bad()) {
        return fail(errors::bad_file, "cannot read {}: {}", name_, system_message(errno));
    }
    return std::optional<JournalEntry>();
}

bool JournalReader::read_line() {
    ++line_number_;
    line_.clear();
    std::array<char, 4096> piece;
    while (line_.size() <= longest_journal_line) {
        file_.getline(piece.data(), piece.size());
        const bool has_newline = file_.good();
        line_.append(piece.data(), file_.gcount() - (has_newline ? 1 : 0));
        if (has_newline || file_.eof() || file_.bad()) {
            return has_newline || (!file_.bad() && !line_.empty());
        }
        file_.clear();
    }
    return true;
}

void JournalReader::accept_line() {
    lacks_newline_ = file_.eof();
    sound_size_ += std::ssize(line_) + (lacks_newline_ ? 0 : 1);
}

}  // namespace parlour::match
