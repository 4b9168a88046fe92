#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace parlour::protocol {

inline constexpr std::size_t longest_line = std::size_t{1} << 20;

struct InputLine {
    /// Without its line ending. Of a line that is too long, only the first few words.
    std::string text;
    bool is_too_long = false;
};

/// Cuts a stream into lines, in bounded memory. LF, CRLF and a bare CR each end a line.
class LineSplitter {
public:
    explicit LineSplitter(std::size_t longest = longest_line) : longest_(longest) {}

    /// Consumes bytes up to the end of the next line, or all of them if they complete none. A line that
    /// is too long is returned as soon as that is known, and the rest of it is dropped.
    std::optional<InputLine> take(std::string_view& bytes);

    /// At the end of the stream: a last line that had no newline.
    std::optional<InputLine> finish();

private:
    std::size_t longest_;
    std::string partial_;
    bool is_dropping_ = false;
    bool follows_cr_ = false;
};

}  // namespace parlour::protocol
