#include "records/scanner.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "records/formats/playok.hpp"
#include "records/lines.hpp"
#include "records/plain_text.hpp"
#include "records/tag_pair.hpp"
#include "records/tokens.hpp"
#include "records/typography.hpp"

namespace parlour::records {
namespace {

// A word or a warning takes many times its size in memory, so a game may have only so many.
constexpr std::size_t most_tags = 256;
constexpr std::size_t most_move_bytes = 250'000;
constexpr std::size_t most_title_lines = 10'000;
constexpr std::size_t most_prose_warnings = 100;

class Scanner {
public:
    Scanner(std::string_view file, GameBreaks breaks, const std::function<void(Sheet)>& take)
        : breaks_(breaks), take_(take), sheet_{.file = file, .number = 1} {}

    void read_line(std::string_view original) {
        ++line_;
        const std::string spaced = with_plain_spaces(without_colours(original));
        std::string_view line = trim(spaced);
        if (starts_with_tag(line) && (!comment_ || follows_blank_)) {
            line = read_tags(line);
        }
        if (!line.empty()) {
            read_text(with_plain_marks(line));
        }
        follows_blank_ = trim(spaced).empty();
    }

    void finish() {
        const std::string instead =
            prose_.empty() ? ""
                           : fmt::format("; line {} is {}", prose_.front().line, quote(prose_.front().text));
        settle_prose();
        if (stage_ == Stage::nothing && !sheet_.fault && !comment_ && depth_ == 0) {
            sheet_.fault = fail(errors::bad_file, "{}: it holds no game{}", printable(sheet_.file), instead);
        }
        hand_over();
    }

private:
    /// How far the present game has come.
    enum class Stage : std::uint8_t { nothing, heading, moves, ended };

    /// Moves on to a stage. To go back to an earlier one is to begin the next game.
    void reach(Stage stage, bool begins_game = false) {
        if (stage_ != Stage::nothing && (stage < stage_ || begins_game)) {
            hand_over();
        }
        if (stage_ == Stage::nothing) {
            sheet_.first_line = line_;
        }
        stage_ = stage;
    }

    void hand_over() {
        refuse_what_is_open();
        Sheet next{.file = sheet_.file, .number = sheet_.number + 1};
        take_(std::exchange(sheet_, std::move(next)));
        stage_ = Stage::nothing;
        keywords_.clear();
        result_tag_.clear();
    }

    void refuse_what_is_open() {
        if (comment_) {
            sheet_.refuse(comment_->line, {errors::bad_file, "a comment opens with { and is never closed"});
        } else if (depth_ > 0) {
            sheet_.refuse(variation_line_,
                          {errors::bad_file, "a variation opens with ( and is never closed"});
        }
        comment_.reset();
        depth_ = 0;
    }

    /// Returns the rest of the line.
    std::string_view read_tags(std::string_view line) {
        for (; starts_with_tag(line); line = trim(line)) {
            const auto tag = take_tag(line);
            // A game may have no moves, and then only a tag's second coming shows where the next begins.
            const bool repeats = tag && sheet_.tags.find(tag->name) &&
                                 (follows_blank_ || sheet_.tags.begin()->name == tag->name);
            if (stage_ == Stage::heading && !repeats) {
                settle_prose();
            }
            prose_.clear();
            drop_stray_title();
            reach(Stage::heading, repeats);
            refuse_what_is_open();
            sheet_.has_tag_lines = true;
            if (!tag) {
                sheet_.refuse(line_, tag.error());
                return {};
            }
            if (sheet_.tags.size() >= most_tags) {
                sheet_.refuse(line_, fail(errors::bad_file, "a game may have at most {} tags", most_tags));
                return {};
            }
            sheet_.tags.set(tag->name, tag->value);
            if (equal_ignoring_case(tag->name, "Result")) {
                result_tag_ = with_plain_marks(tag->value);
            }
        }
        return line;
    }

    /// A title such as `2026` or `B52 Club` starts like moves, and only the tags below show what it was.
    void drop_stray_title() {
        const std::vector<Word>& words = sheet_.words;
        if (stage_ != Stage::moves || comment_ || depth_ > 0 || !sheet_.tags.empty() ||
            words.back().line != sheet_.first_line) {
            return;
        }
        const auto is_move = [](const Word& word) { return format_of_move(word.text) != nullptr; };
        if (words.size() == 1 || !std::ranges::all_of(words, is_move)) {
            const int line = sheet_.first_line;
            sheet_ = {.file = sheet_.file, .number = sheet_.number};
            sheet_.warn(line, "this line is taken for a title, and left out");
            stage_ = Stage::nothing;
        }
    }

    void read_text(std::string_view line) {
        if (comment_ || depth_ > 0) {
            read_moves(line);
        } else if (line.starts_with('#') || line.starts_with('%') || line.starts_with(';')) {
            return;
        } else if (const auto position = as_position_line(line)) {
            begin_with("position");
            sheet_.tags.set("FEN", position->position);
            read_moves(position->moves);
        } else if (const auto keyword = as_keyword_line(line); keyword && keyword->is_valid()) {
            read_keyword(*keyword);
        } else if (keyword || (may_be_title() && is_prose(line))) {
            prose_.push_back({std::string(line), line_});
            if (!may_be_title() || prose_.size() > most_title_lines) {
                settle_prose();
            }
        } else {
            std::string_view rest = line;
            if (const Token first = take_token(rest); !prose_.empty()) {
                note_number(first, rest);
            }
            settle_prose();
            read_line_of_moves(line);
        }
    }

    void read_line_of_moves(std::string_view line) {
        if (breaks_ == GameBreaks::each_line && stage_ != Stage::nothing) {
            stage_ = Stage::ended;
        }
        read_moves(line);
    }

    void begin_with(std::string_view keyword) {
        settle_prose();
        reach(Stage::heading, keywords_.contains(keyword));
        keywords_.insert(keyword);
    }

    void read_keyword(const KeywordLine& line) {
        if (line.keyword.comes_first) {
            begin_with(line.keyword.name);
        } else {
            settle_prose();
            reach(Stage::ended);
        }
        line.keyword.read(line.value, sheet_.tags);
        sheet_.keyword_format = line.format;
    }

    bool is_between_games() const { return stage_ == Stage::nothing || stage_ == Stage::ended; }
    bool may_be_title() const { return is_between_games() || follows_blank_ || !prose_.empty(); }

    /// Deals with the prose that turned out not to be a title above some tags.
    void settle_prose() {
        const bool may_skip =
            breaks_ == GameBreaks::by_content ? is_between_games() : stage_ == Stage::nothing;
        for (const Word& prose : std::exchange(prose_, {})) {
            if (const auto line = as_keyword_line(prose.text)) {
                sheet_.refuse(prose.line, fail(errors::bad_value, "{} takes {}, not {}", line->keyword.name,
                                               line->keyword.usage, quote(line->value)));
            } else if (may_skip && is_clearly_prose(prose.text)) {
                leave_out(prose);
            } else {
                const int present_line = std::exchange(line_, prose.line);
                read_line_of_moves(prose.text);
                line_ = present_line;
            }
        }
    }

    void leave_out(const Word& prose) {
        if (sheet_.warnings.size() < most_prose_warnings) {
            sheet_.warn(prose.line, fmt::format("{} is not moves, and is left out", quote(prose.text)));
        } else if (sheet_.warnings.size() == most_prose_warnings) {
            sheet_.warn(prose.line, "from here on, lines that are not moves are left out with no warning");
        }
    }

    void read_moves(std::string_view line) {
        using Kind = Token::Kind;
        for (read_comment(line); !line.empty(); read_comment(line)) {
            const bool is_joined = !line.starts_with(' ') && !line.starts_with('\t');
            const Token token = take_token(line, depth_ > 0);
            if (token.kind == Kind::punctuation) {
                // `d2; d6; f4` is a list, though PGN would call it one move and a comment.
                const bool separates =
                    token.text == ";" && is_joined && !sheet_.has_tag_lines && is_all_moves(line);
                line = separates ? line : read_punctuation(token.text.front(), line);
            } else if (depth_ == 0 && token.kind != Kind::end_of_line) {
                read_token(token, line);
            }
        }
    }

    /// Returns the rest of the line.
    std::string_view read_punctuation(char mark, std::string_view rest) {
        if (mark == '{') {
            comment_ = Word{.line = line_};
        } else if (mark == '(') {
            variation_line_ = depth_++ == 0 ? line_ : variation_line_;
        } else if (mark == ')' && depth_ > 0) {
            --depth_;
        } else if (mark == ')') {
            sheet_.refuse(line_, {errors::bad_file, "a ) closes no variation"});
        } else {
            return {};
        }
        return rest;
    }

    /// Moves past as much of an open comment as the line holds.
    void read_comment(std::string_view& line) {
        if (!comment_) {
            return;
        }
        const std::size_t end = line.find('}');
        comment_->text.append(line.substr(0, end)) += ' ';
        line = end == std::string_view::npos ? std::string_view() : line.substr(end + 1);
        if (end == std::string_view::npos) {
            return;
        }
        const Word comment = *std::exchange(comment_, std::nullopt);
        std::string_view body = trim(comment.text);
        if (depth_ == 0 && body.starts_with(more_moves)) {
            body = body.substr(0, body.find(']')).substr(more_moves.size());
            while (!body.empty()) {
                if (const Token token = take_token(body); token.kind == Token::Kind::word) {
                    add_move(token.text, comment.line);
                }
            }
        }
    }

    /// Without tags or results, only a fresh `1.` shows where one game ends.
    void note_number(const Token& token, std::string_view rest) {
        if (token.kind == Token::Kind::move_number && token.text == "1" && !trim(rest).starts_with('.') &&
            stage_ == Stage::moves) {
            stage_ = Stage::ended;
        }
    }

    void read_token(const Token& token, std::string_view rest) {
        if (token.kind == Token::Kind::move_number) {
            note_number(token, rest);
        } else if (token.kind == Token::Kind::result || is_score(token.text)) {
            if (stage_ != Stage::nothing && !sheet_.result) {
                sheet_.result = Word{std::string(token.text), line_};
                reach(Stage::ended);
            }
        } else {
            add_move(token.text, line_);
        }
    }

    void add_move(std::string_view word, int line) {
        reach(Stage::moves);
        if (sheet_.move_bytes > most_move_bytes) {
            return;
        }
        sheet_.words.push_back({std::string(word), line});
        sheet_.move_bytes += word.size();
        if (sheet_.move_bytes > most_move_bytes) {
            sheet_.refuse(line, fail(errors::bad_file, "the moves of a game may have at most {} bytes",
                                     most_move_bytes));
        }
    }

    /// `26-10` is a result in OGN, and a move where the points are numbered.
    bool is_score(std::string_view word) const {
        const std::string_view last = sheet_.words.empty() ? std::string_view() : sheet_.words.back().text;
        const bool follows_houses =
            !last.empty() && !equal_ignoring_case(last, "x") &&
            std::ranges::all_of(last | std::views::reverse | std::views::take(2), is_letter);
        return is_number_pair(word) && (word == result_tag_ || follows_houses);
    }

    GameBreaks breaks_;
    const std::function<void(Sheet)>& take_;

    int line_ = 0;
    bool follows_blank_ = false;
    /// Lines that are a title if tags come next.
    std::vector<Word> prose_;

    Sheet sheet_;
    Stage stage_ = Stage::nothing;
    std::set<std::string_view> keywords_;
    std::string result_tag_;
    std::optional<Word> comment_;
    int depth_ = 0;
    int variation_line_ = 0;
};

}  // namespace

GameBreaks guess_game_breaks(std::string_view text) {
    for (const std::string_view original : lines_of(text)) {
        const std::string plain = with_plain_marks(with_plain_spaces(without_colours(original)));
        std::string_view line = trim(plain);
        const auto keyword = as_keyword_line(line);
        if (starts_with_tag(line) || (keyword && keyword->is_valid())) {
            return GameBreaks::by_content;
        }
        if (const Token first = take_token(line);
            first.kind == Token::Kind::move_number && first.text != "1") {
            return GameBreaks::by_content;
        }
    }
    return GameBreaks::each_line;
}

void scan(std::string text, std::string_view file, GameBreaks breaks,
          const std::function<void(Sheet)>& take) {
    if (breaks == GameBreaks::by_content) {
        text = with_numbers_rejoined(std::move(text));
    }
    Scanner scanner(file, breaks, take);
    for (const std::string_view line : lines_of(text)) {
        scanner.read_line(line);
    }
    scanner.finish();
}

}  // namespace parlour::records
