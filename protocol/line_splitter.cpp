#include "protocol/line_splitter.hpp"

#include <algorithm>
#include <utility>

namespace parlour::protocol {

std::optional<InputLine> LineSplitter::take(std::string_view& bytes) {
    constexpr std::size_t kept_head = 128;
    const auto is_line_end = [](char byte) { return byte == '\n' || byte == '\r'; };
    while (!bytes.empty()) {
        if (std::exchange(follows_cr_, false) && bytes.front() == '\n') {
            bytes.remove_prefix(1);
            continue;
        }
        const std::string_view piece(bytes.begin(), std::ranges::find_if(bytes, is_line_end));
        const bool ends_line = piece.size() < bytes.size();
        follows_cr_ = ends_line && bytes[piece.size()] == '\r';
        bytes.remove_prefix(piece.size() + (ends_line ? 1 : 0));
        if (is_dropping_) {
            is_dropping_ = !ends_line;
            continue;
        }
        partial_ += piece;
        if (partial_.size() > longest_) {
            is_dropping_ = !ends_line;
            return InputLine{std::exchange(partial_, {}).substr(0, kept_head), true};
        }
        if (ends_line) {
            return InputLine{std::exchange(partial_, {})};
        }
    }
    return std::nullopt;
}

std::optional<InputLine> LineSplitter::finish() {
    std::string_view newline = "\n";
    return partial_.empty() ? std::nullopt : take(newline);
}

}  // namespace parlour::protocol
