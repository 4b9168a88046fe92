#include "records/move_list.hpp"

#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "records/movetext_splitter.hpp"

namespace parlour::records {

void MoveList::add(const Token& token, int line) {
    const auto value = [&token] {
        return parse_integer<int>(token.text).value_or(std::numeric_limits<int>::max());
    };
    if (token.is_number()) {
        next_number_ = {value(), token.kind == Token::Kind::reply_number};
    } else if (token.is_annotation()) {
        annotate(annotation_source(token));
    } else if (token.kind == Token::Kind::gain) {
        if (!moves.empty()) {
            moves.back().gain = value();
        }
    } else {
        move_bytes_ += token.text.size();
        if (!is_too_long()) {
            moves.push_back({std::string(token.text), line, std::exchange(next_number_, std::nullopt)});
        }
    }
}

std::string annotation_source(const Token& token) {
    if (token.kind == Token::Kind::glyph) {
        return fmt::format("{} ", token.text);
    }
    return token.kind == Token::Kind::comment ? fmt::format("{{{}}}", token.text)
                                              : fmt::format("({})", token.text);
}

MoveList cut_movetext(std::string_view text) {
    using Kind = Token::Kind;
    MoveList list;
    MovetextSplitter splitter;
    for (Token token = splitter.take(text); token.kind != Kind::end_of_line; token = splitter.take(text)) {
        list.add(token.kind == Kind::result ? Token{Kind::comment, token.text} : token);
    }
    return list;
}

}  // namespace parlour::records
