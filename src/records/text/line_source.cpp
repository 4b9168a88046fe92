#include "records/text/line_source.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/text/goldtoken.hpp"
#include "records/text/plain_text.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

bool ends_within_tag(std::string_view line) {
    return line.starts_with('[') && line.find(']', line.rfind('[')) == std::string_view::npos;
}

/// Where the first comment starts, or the line's size.
std::size_t comment_start(std::string_view line) {
    for (std::size_t at = 0; (at = line.find_first_of("{;#", at)) != std::string_view::npos; ++at) {
        if (line[at] == '{' || at == 0 || line[at - 1] == ' ') {
            return at;
        }
    }
    return line.size();
}

}  // namespace

std::string LineSource::take(bool is_in_comment) {
    from_last_line_ = rest_;
    number_ = lines_taken_ + 1;
    std::string line = take_one(is_in_comment);
    if (is_in_comment || !ends_within_tag(line)) {
        return line;
    }
    constexpr int most_wraps = 4;
    LineSource ahead = *this;
    std::string joined = line;
    for (int wraps = 0; wraps < most_wraps; ++wraps) {
        const std::string next = ahead.take_one(false);
        if (next.empty() || next.starts_with('[')) {
            break;
        }
        joined.append(" ").append(next);
        if (!ends_within_tag(joined)) {
            *this = ahead;
            return joined;
        }
    }
    return line;
}

std::string LineSource::take_one(bool is_in_comment) {
    ++lines_taken_;
    const std::string spaced = with_plain_spaces(without_colours(take_line(rest_)));
    std::string_view line = trim(spaced);
    // Within a comment, a `>` is a mailer's only if the comment began on a quoted line.
    is_quoted_ = is_in_comment ? is_quoted_ : line.starts_with('>');
    if (is_quoted_) {
        line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
    }
    return std::string(line);
}

bool LineSource::is_closing_brace_next() {
    if (!from_next_brace_ || from_next_brace_->size() > from_last_line_.size()) {
        from_next_brace_ =
            from_last_line_.substr(std::min(from_last_line_.find_first_of("{}"), from_last_line_.size()));
    }
    return from_next_brace_->starts_with('}');
}

std::string with_plain_moves(std::string_view line, bool starts_in_comment) {
    std::string plain;
    for (bool is_comment = starts_in_comment; !line.empty(); is_comment = !is_comment) {
        const bool is_braced = line.starts_with('{') || (plain.empty() && starts_in_comment);
        const std::size_t comment_end = is_comment && is_braced ? line.find('}') : std::string_view::npos;
        const std::string_view part = line.substr(0, is_comment ? comment_end : comment_start(line));
        plain += is_comment ? std::string(part) : without_goldtoken_words(with_plain_marks(part));
        line.remove_prefix(part.size());
        starts_in_comment = false;
    }
    return plain;
}

}  // namespace parlour::records
