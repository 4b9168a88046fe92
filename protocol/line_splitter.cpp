#include "protocol/line_splitter.hpp"

#include <utility>

namespace parlour::protocol {

std::optional<Line> LineSplitter::take(std::string_view& bytes) {
    constexpr std::size_t kept_head = 128;
    while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, bytes.find('\n'));
        const bool ends_line = piece.size() < bytes.size();
        bytes.remove_prefix(piece.size() + (ends_line ? 1 : 0));
        if (is_dropping_) {
            is_dropping_ = !ends_line;
            continue;
        }
        partial_ += piece;
        const std::size_t length = partial_.size() - (partial_.ends_with('\r') ? 1 : 0);
        if (length > longest_) {
            is_dropping_ = !ends_line;
            return Line{std::exchange(partial_, {}).substr(0, kept_head), true};
        }
        if (ends_line) {
            partial_.resize(length);
            return Line{std::exchange(partial_, {})};
        }
    }
    return std::nullopt;
}

std::optional<Line> LineSplitter::finish() {
    std::string_view newline = "\n";
    return partial_.empty() ? std::nullopt : take(newline);
}

}  // namespace parlour::protocol
