#include "records/scanner.hpp"

#include <algorithm>
#include <utility>

#include "records/line_kinds.hpp"
#include "records/sheet_builder.hpp"
#include "records/tag_pair.hpp"
#include "records/text/comments.hpp"
#include "records/text/line_source.hpp"
#include "records/text/playok.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

// A line or a warning takes many times its size in memory, so a game may have only so many.
constexpr std::size_t most_title_lines = 10'000;
constexpr std::size_t most_prose_warnings = 100;

/// Decides what each line is: tags, a setting, moves, or prose around the games.
class Scanner {
public:
    Scanner(std::string_view text, std::string_view file, GameBreaks breaks,
            const std::function<void(Sheet)>& take)
        : lines_(text), breaks_(breaks), builder_(file, take) {}

    void scan() {
        while (!lines_.is_at_end()) {
            const std::string line = lines_.take(builder_.splitter().is_in_comment());
            builder_.go_to_line(lines_.number(), follows_blank_);
            read_line(line);
            follows_blank_ = line.empty();
        }
        finish();
    }

private:
    using Stage = SheetBuilder::Stage;

    void read_line(std::string_view line) {
        const bool is_in_comment = builder_.splitter().is_in_comment();
        const bool is_in_closed_comment = is_in_comment && lines_.is_closing_brace_next();
        std::string plain = with_plain_moves(line, is_in_closed_comment);
        // A comment that is never closed costs its own game, and not the next one too.
        if (starts_with_tag(plain) && (!is_in_comment || (follows_blank_ && !is_in_closed_comment))) {
            const std::string_view tags = starts_with_tag(line) ? line : plain;
            settle_prose_above(tags);
            plain = with_plain_moves(builder_.add_tags(tags));
        }
        if (!trim(plain).empty()) {
            read_text(trim(plain));
        }
    }

    void read_text(std::string_view line) {
        if (builder_.splitter().is_open()) {
            builder_.add_movetext(line);
        } else if (line.starts_with('#') || line.starts_with(';')) {
            builder_.note_heading(line);
            builder_.add_movetext(fmt::format("{{{}}}", inert_comment(line.substr(1))));
        } else if (line.starts_with('%')) {
            return;
        } else if (const auto position = as_position_line(line)) {
            settle_prose();
            builder_.add_position(*position);
        } else if (const auto keyword = as_keyword_line(line); keyword && keyword->is_valid()) {
            settle_prose();
            builder_.add_keyword(*keyword);
        } else if (keyword || (may_be_title() ? is_prose(line) : is_remark(line))) {
            builder_.note_heading(line);
            prose_.push_back({std::string(line), lines_.number()});
            if (prose_.size() > most_title_lines) {
                settle_prose();
            }
        } else {
            builder_.look_for_next_game(line);
            settle_prose();
            read_moves(line);
        }
    }

    void read_moves(std::string_view line) {
        if (breaks_ == GameBreaks::each_line) {
            builder_.end_game();
        }
        builder_.add_movetext(line);
    }

    bool is_between_games() const {
        return builder_.stage() == Stage::nothing || builder_.stage() == Stage::ended;
    }
    bool may_be_title() const { return is_between_games() || follows_blank_ || !prose_.empty(); }

    /// Prose above a game's first tag is its title, or a remark on the game before.
    void settle_prose_above(std::string_view tags) {
        if (builder_.stage() == Stage::heading && !builder_.is_next_games_tag(tags)) {
            settle_prose();
        } else if (builder_.stage() == Stage::moves) {
            // No result ended that game, so this could be meant as its last moves.
            std::ranges::for_each(prose_, [this](const PlacedText& prose) { leave_out(prose); });
        }
        prose_.clear();
    }

    /// Among the moves, prose is read as moves and refused, since it may be moves with a slip in them.
    void settle_prose() {
        if (prose_.empty()) {
            return;
        }
        const bool may_skip =
            breaks_ == GameBreaks::by_content ? is_between_games() : builder_.stage() == Stage::nothing;
        for (const PlacedText& prose : std::exchange(prose_, {})) {
            if (const auto line = as_keyword_line(prose.text)) {
                builder_.sheet().refuse(prose.line,
                                        fail(errors::bad_value, "{} takes {}, not {}", line->keyword.name,
                                             line->keyword.usage, quote(line->value)));
            } else if (may_skip && is_clearly_prose(prose.text)) {
                leave_out(prose);
            } else if (is_rule(prose.text)) {
                warn_of(prose);
            } else {
                builder_.go_to_line(prose.line, false);
                read_moves(prose.text);
            }
        }
        builder_.go_to_line(lines_.number(), follows_blank_);
    }

    void leave_out(const PlacedText& prose) {
        if (!is_rule(prose.text)) {
            warn_of(prose);
        }
    }

    void warn_of(const PlacedText& prose) {
        Sheet& sheet = builder_.sheet();
        if (sheet.warnings.size() < most_prose_warnings) {
            sheet.warn(prose.line, fmt::format("{} is not moves, and is left out", quote(prose.text)));
        } else if (sheet.warnings.size() == most_prose_warnings) {
            sheet.warn(prose.line, "from here on, lines that are not moves are left out with no warning");
        }
    }

    /// Whether all the prose that ends the text is a remark or a signature below the last game.
    bool ends_in_remark() const {
        const auto first =
            std::ranges::find_if_not(prose_, [](const PlacedText& prose) { return is_rule(prose.text); });
        if (first == prose_.end()) {
            return true;
        }
        if (as_keyword_line(first->text) || breaks_ == GameBreaks::each_line) {
            return false;
        }
        return builder_.stage() == Stage::ended ? !has_move(first->text) || is_remark(first->text)
                                                : builder_.stage() == Stage::moves && is_remark(first->text);
    }

    void finish() {
        const std::string instead =
            prose_.empty() ? ""
                           : fmt::format("; line {} is {}", prose_.front().line, quote(prose_.front().text));
        if (ends_in_remark()) {
            for (const PlacedText& prose : std::exchange(prose_, {})) {
                leave_out(prose);
            }
        }
        settle_prose();
        Sheet& sheet = builder_.sheet();
        if (builder_.stage() == Stage::nothing && !sheet.fault && !builder_.splitter().is_open()) {
            sheet.fault = fail(errors::bad_file, "{}: it holds no game{}", printable(sheet.file), instead);
        }
        builder_.finish();
    }

    LineSource lines_;
    GameBreaks breaks_;
    SheetBuilder builder_;
    bool follows_blank_ = false;
    /// Lines that are not moves, kept until what follows shows whether they stand between games.
    std::vector<PlacedText> prose_;
};

}  // namespace

GameBreaks guess_game_breaks(std::string_view text) {
    for (LineSource lines(text); !lines.is_at_end();) {
        const std::string plain = with_plain_moves(lines.take());
        std::string_view line = trim(plain);
        const auto keyword = as_keyword_line(line);
        if (starts_with_tag(line) || (keyword && keyword->is_valid())) {
            return GameBreaks::by_content;
        }
        if (const Token first = take_token(line); first.is_number() && first.text != "1") {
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
    Scanner(text, file, breaks, take).scan();
}

}  // namespace parlour::records
