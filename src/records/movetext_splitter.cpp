#include "records/movetext_splitter.hpp"

#include <utility>

#include "base/text.hpp"
#include "records/line_kinds.hpp"
#include "records/text/comments.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {

Token MovetextSplitter::take(std::string_view& line, bool may_be_table) {
    Token token;
    while (token.kind == Token::Kind::end_of_line && !line.empty()) {
        if (is_open()) {
            token = is_in_comment_ ? read_comment(line) : read_variation(line);
            continue;
        }
        const bool is_joined = !line.starts_with(' ') && !line.starts_with('\t');
        token = take_token(line);
        if (may_be_table && token.text == ";" && separates_cells(line, is_joined)) {
            is_table_ = true;
            token = {};
        } else if (token.kind == Token::Kind::punctuation) {
            token = read_punctuation(token, line);
        }
    }
    if (is_open()) {
        text_ += ' ';
    }
    return token;
}

Token MovetextSplitter::read_punctuation(const Token& mark, std::string_view& line) {
    text_.clear();
    if (mark.text == "{") {
        is_in_comment_ = true;
    } else if (mark.text == "(") {
        depth_ = 1;
    } else if (mark.text == ")") {
        return mark;
    } else {
        text_ = clean_comment(std::exchange(line, {}));
        return {Token::Kind::comment, text_};
    }
    return {};
}

Token MovetextSplitter::read_comment(std::string_view& line) {
    const std::size_t end = line.find('}');
    text_ += line.substr(0, end);
    is_in_comment_ = end == std::string_view::npos;
    line.remove_prefix(is_in_comment_ ? line.size() : end + 1);
    if (is_in_comment_) {
        return {};
    }
    if (is_in_variation()) {
        text_ += '}';
        return {};
    }
    return {Token::Kind::comment, text_};
}

Token MovetextSplitter::read_variation(std::string_view& line) {
    const std::string_view before = line;
    const Token token = take_token(line, true);
    text_ += before.substr(0, before.size() - line.size());
    if (token.kind != Token::Kind::punctuation) {
        return {};
    }
    if (token.text == "{") {
        is_in_comment_ = true;
    } else if (token.text == "(") {
        ++depth_;
    } else if (token.text != ")") {
        // The variation's lines are joined, so a comment that ends with its line needs braces.
        text_.back() = '{';
        text_.append(clean_comment(std::exchange(line, {}))) += '}';
    } else if (--depth_ == 0) {
        text_.pop_back();
        return {Token::Kind::variation, text_};
    }
    return {};
}

bool MovetextSplitter::separates_cells(std::string_view rest, bool is_joined) const {
    const std::size_t end = rest.find(';');
    const std::string_view cell = trim(rest.substr(0, end));
    const bool has_more_cells = end != std::string_view::npos;
    if (!is_joined && !is_table_) {
        // `d2 ; d6 ; f4` is a row, and `d2 ; d6` a move with a comment.
        return has_more_cells && rest.substr(0, end).ends_with(' ') && is_all_moves(cell);
    }
    // A cell with a slip in it must not pass for a comment, or the moves after it would be lost.
    const bool is_one_word = first_word(cell) == cell && !cell.starts_with('+') && !cell.starts_with('-');
    const bool may_be_slip =
        is_table_ || has_more_cells || (is_one_word && cell.find_first_of(digits) != std::string_view::npos);
    return is_all_moves(cell) || (may_be_slip && !is_clearly_prose(cell));
}

}  // namespace parlour::records
