#include "records/sheet_builder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "games/oware/position.hpp"
#include "records/tag_pair.hpp"
#include "records/text/comments.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {

void SheetBuilder::go_to_line(int line, bool follows_blank) {
    line_ = line;
    follows_blank_ = follows_blank;
    is_parted_ |= follows_blank && !splitter_.is_open();
}

void SheetBuilder::finish() {
    reach(stage_);
    hand_over();
}

void SheetBuilder::reach(Stage stage, bool begins_game) {
    if (stage_ != Stage::nothing && (stage < stage_ || begins_game)) {
        hand_over();
    }
    if (stage_ == Stage::nothing) {
        sheet_.first_line = line_;
    }
    stage_ = stage;
    sheet_.main_line.annotate(std::exchange(loose_annotation_, {}));
    is_parted_ = false;
}

void SheetBuilder::hand_over() {
    refuse_what_is_open();
    add_more_moves();
    refuse_too_many_moves();
    Sheet next{.file = sheet_.file, .number = sheet_.number + 1};
    take_(std::exchange(sheet_, std::move(next)));
    stage_ = Stage::nothing;
    keywords_.clear();
    result_tag_.clear();
}

void SheetBuilder::refuse_too_many_moves() {
    if (sheet_.main_line.is_too_long() && !sheet_.fault) {
        sheet_.refuse(
            line_, fail(errors::bad_file, "the moves of a game may have at most {} bytes", most_move_bytes));
    }
}

void SheetBuilder::refuse_what_is_open() {
    if (splitter_.is_open()) {
        sheet_.refuse(opening_line_, fail(errors::bad_file, "{} and is never closed",
                                          splitter_.is_in_comment() ? "a comment opens with {"
                                                                    : "a variation opens with ("));
        splitter_ = {};
    }
}

bool SheetBuilder::is_next_games_tag(std::string_view text) const {
    // A game may have no moves, and then only a tag's second coming shows where the next begins.
    const auto tag = take_tag(text);
    return tag && sheet_.tags.find(tag->name) && (follows_blank_ || sheet_.tags.begin()->name == tag->name);
}

std::string_view SheetBuilder::add_tags(std::string_view line) {
    constexpr std::size_t most_tags = 256;
    for (line = trim(line); starts_with_tag(line); line = trim(line)) {
        drop_stray_title();
        reach(Stage::heading, is_next_games_tag(line));
        refuse_what_is_open();
        number_.reset();
        sheet_.has_tag_lines = true;
        const auto tag = take_tag(line);
        if (!tag || sheet_.tags.size() >= most_tags) {
            sheet_.refuse(line_, tag ? fail(errors::bad_file, "a game may have at most {} tags", most_tags)
                                     : tag.error());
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
void SheetBuilder::drop_stray_title() {
    const std::vector<WrittenMove>& words = sheet_.main_line.moves;
    if (stage_ != Stage::moves || splitter_.is_open() || !sheet_.tags.empty() ||
        sheet_.last_line() != sheet_.first_line) {
        return;
    }
    const auto is_move = [](const WrittenMove& word) { return format_of_move(word.text) != nullptr; };
    if (words.size() == 1 || !std::ranges::all_of(words, is_move)) {
        const int line = sheet_.first_line;
        sheet_ = {.file = sheet_.file, .number = sheet_.number};
        sheet_.warn(line, "this line is taken for a title, and left out");
        stage_ = Stage::nothing;
    }
}

void SheetBuilder::begin_with(std::string_view keyword) {
    reach(Stage::heading, keywords_.contains(keyword));
    keywords_.insert(keyword);
}

void SheetBuilder::add_position(const PositionLine& line) {
    begin_with("position");
    sheet_.tags.set("FEN", line.position);
    add_movetext(line.moves);
}

void SheetBuilder::add_keyword(const KeywordLine& line) {
    if (line.keyword.comes_first) {
        begin_with(line.keyword.name);
    } else {
        reach(Stage::ended);
    }
    line.keyword.read(line.value, sheet_.tags);
    sheet_.keyword_format = line.format;
}

void SheetBuilder::look_for_next_game(std::string_view line) {
    std::string_view rest = line;
    const Token first = take_token(rest);
    const bool is_bare_list = stage_ == Stage::moves && sheet_.tags.empty();
    static const MoveList no_moves;
    if (follower_.begins_next_game(is_bare_list ? sheet_.main_line : no_moves, line, follows_blank_) ||
        is_fresh_start(first, rest)) {
        end_game();
    }
}

void SheetBuilder::add_movetext(std::string_view line) {
    using Kind = Token::Kind;
    while (!line.empty()) {
        opening_line_ = splitter_.is_open() ? opening_line_ : line_;
        const Token token = splitter_.take(line, !sheet_.has_tag_lines);
        if (token.is_annotation()) {
            add_annotation(token);
        } else if (token.is_number()) {
            stage_ = is_fresh_start(token, line) ? Stage::ended : stage_;
            number_.emplace(token.kind, token.text);
        } else if (token.kind == Kind::result || (token.kind == Kind::word && is_score(token.text))) {
            add_result(token, line);
        } else if (token.kind == Kind::word) {
            add_move(token);
        } else if (token.kind == Kind::gain) {
            sheet_.main_line.add(token);
        } else if (token.kind == Kind::punctuation) {
            sheet_.refuse(line_, {errors::bad_file, "a ) closes no variation"});
        }
    }
}

/// Without tags or results, a fresh `1.` shows where one game ends. Some lists number both moves of a pair,
/// though, as in `1. a4 1. b6`.
bool SheetBuilder::is_fresh_start(const Token& number, std::string_view rest) const {
    if (number.kind != Token::Kind::move_number || number.text != "1" || stage_ != Stage::moves) {
        return false;
    }
    const std::vector<WrittenMove>& words = sheet_.main_line.moves;
    if (words.size() != 1 || !words.front().number || is_parted_) {
        return true;
    }
    const RecordFormat* const format = format_of_move(words.front().text);
    take_token(rest);
    return format == nullptr || format->whole_moves(words).size() != 1 ||
           take_token(rest).kind == Token::Kind::word;
}

void SheetBuilder::add_move(const Token& token) {
    reach(Stage::moves);
    MoveList& list = sheet_.main_line;
    if (list.moves.empty()) {
        follower_.restart();
    }
    if (const auto number = std::exchange(number_, std::nullopt)) {
        list.add({number->first, number->second});
    }
    list.add(token, line_);
    refuse_too_many_moves();
    if (!more_moves_.text.empty()) {
        // Another program played on from the command, so its moves are now a variation.
        list.annotate(annotation_source({Token::Kind::variation, std::exchange(more_moves_, {}).text}));
    }
}

void SheetBuilder::add_more_moves() {
    std::string_view moves = more_moves_.text;
    while (!moves.empty()) {
        if (const Token token = take_token(moves);
            token.kind == Token::Kind::word || token.kind == Token::Kind::gain || token.is_number()) {
            sheet_.main_line.add(token, more_moves_.line);
        }
    }
    more_moves_ = {};
}

void SheetBuilder::add_annotation(const Token& token) {
    std::string text(token.text);
    if (const std::string moves = token.kind == Token::Kind::comment ? take_more_command(text) : "";
        !moves.empty()) {
        reach(Stage::moves);
        more_moves_ = {std::move(more_moves_.text.append(with_plain_marks(moves))), opening_line_};
    }
    take_ply_commands(text, sheet_.ply_annotations);
    loose_annotation_ += annotation_source({token.kind, text});
    if (!is_parted_) {
        sheet_.main_line.annotate(std::exchange(loose_annotation_, {}));
    }
}

void SheetBuilder::add_result(const Token& token, std::string_view& rest) {
    if (stage_ == Stage::nothing || sheet_.result) {
        return;
    }
    sheet_.result = PlacedText{std::string(token.text), line_};
    reach(Stage::ended);
    add_more_moves();
    number_.reset();
    // Only the start is judged, since a line may hold any number of games.
    constexpr std::size_t judged = 200;
    if (starts_with_tag(trim(rest))) {
        rest = add_tags(rest);
    } else if (is_prose(rest.substr(0, judged)) && is_clearly_prose(rest.substr(0, judged))) {
        sheet_.main_line.add({Token::Kind::comment, clean_comment(std::exchange(rest, {}))});
    }
}

/// `26-10` is a result in OGN, and a move where the points are numbered.
bool SheetBuilder::is_score(std::string_view word) const {
    if (!is_digit(word.front()) || (!is_number_pair(word) && !is_number_pair(word, ':'))) {
        return false;
    }
    const std::vector<WrittenMove>& words = sheet_.main_line.moves;
    const std::string_view last = words.empty() ? std::string_view() : words.back().text;
    const bool follows_houses =
        !last.empty() && !equal_ignoring_case(last, "x") &&
        std::ranges::all_of(last | std::views::reverse | std::views::take(2), is_letter);
    // With a colon it could be the time on a clock, unless it counts all of the seeds.
    const auto sides = split(word, ':');
    const bool may_be_time = sides.size() == 2 && parse_integer<std::uint8_t>(sides[0]).value_or(0) +
                                                          parse_integer<std::uint8_t>(sides[1]).value_or(0) !=
                                                      oware::total_seeds;
    return word == result_tag_ || (follows_houses && !may_be_time);
}

}  // namespace parlour::records
