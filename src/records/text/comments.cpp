#include "records/text/comments.hpp"

#include <algorithm>

#include <boost/algorithm/hex.hpp>
#include <fmt/core.h>

#include "base/text.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view more_opening = "[%more";
constexpr std::string_view ply_opening = "[%ply ";

std::string unescaped_annotation(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char letter = text.front();
        if (letter == '\\' && text.size() > 2 && is_made_of(text.substr(1, 2), "0123456789ABCDEF")) {
            plain += boost::algorithm::unhex(std::string(text.substr(1, 2)));
            text.remove_prefix(2);
        } else if (letter == '<' || letter == '>') {
            plain += letter == '<' ? '{' : '}';
        } else {
            plain += letter;
        }
    }
    return plain;
}

}  // namespace

std::string clean_comment(std::string_view text) {
    std::string clean;
    for (text = trim(text); !text.empty();) {
        const std::string_view word = first_word(text);
        clean.append(clean.empty() ? "" : " ").append(printable(word));
        text = trim(text.substr(word.size()));
    }
    std::ranges::replace(clean, '{', '[');
    std::ranges::replace(clean, '}', ']');
    return clean;
}

std::string inert_comment(std::string_view text) {
    const std::string clean = clean_comment(with_plain_spaces(text));
    std::string inert;
    for (std::string_view rest = clean; !rest.empty(); rest.remove_prefix(1)) {
        inert += rest.front();
        if (rest.starts_with(more_opening) || rest.starts_with(trim(ply_opening))) {
            inert += ' ';
        }
    }
    return inert;
}

std::string more_command(std::string_view moves) {
    return fmt::format("{} {}]", more_opening, moves);
}

std::string take_more_command(std::string& comment) {
    const std::string_view text = trim(comment);
    if (!text.starts_with(more_opening)) {
        return {};
    }
    const std::size_t end = std::min(text.find(']'), text.size());
    std::string moves(text.substr(0, end).substr(more_opening.size()));
    comment = std::string(text.substr(std::min(end + 1, text.size())));
    return moves;
}

std::string ply_command(std::size_t ply, std::string_view annotation, std::string_view also_escaped) {
    const std::string escaped = fmt::format("<>]\\{}", also_escaped);
    std::string command = fmt::format("{}{} ", ply_opening, ply);
    for (const char letter : annotation) {
        if (escaped.find(letter) != std::string::npos) {
            command += fmt::format("\\{:02X}", static_cast<int>(letter));
        } else if (letter == '{' || letter == '}') {
            command += letter == '{' ? '<' : '>';
        } else {
            command += letter;
        }
    }
    return command + ']';
}

void take_ply_commands(std::string& comment, std::map<std::size_t, std::string>& annotations) {
    // No game is longer, so a higher number is just text.
    constexpr std::size_t last_ply = 250'000;
    std::string kept;
    std::string_view rest = comment;
    for (std::size_t start = 0; (start = rest.find(ply_opening)) != std::string_view::npos;) {
        const std::size_t end = rest.find(']', start);
        if (end == std::string_view::npos) {
            break;
        }
        const std::string_view body = trim(rest.substr(0, end).substr(start + ply_opening.size()));
        const std::string_view number = first_word(body);
        const auto ply = parse_integer<std::size_t>(number, 0, last_ply);
        if (ply) {
            annotations[*ply] += unescaped_annotation(body.substr(number.size()));
        }
        kept += rest.substr(0, ply ? start : end + 1);
        rest.remove_prefix(end + 1);
    }
    comment = std::move(kept.append(rest));
}

}  // namespace parlour::records
