#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "records/line_kinds.hpp"
#include "records/list_follower.hpp"
#include "records/movetext_splitter.hpp"
#include "records/sheet.hpp"

namespace parlour::records {

/// Fills a sheet with one game's tags, settings and moves, and hands it over when the next game begins.
class SheetBuilder {
public:
    /// How far the present game has come.
    enum class Stage : std::uint8_t { nothing, heading, moves, ended };

    SheetBuilder(std::string_view file, const std::function<void(Sheet)>& take)
        : take_(take), sheet_{.file = file, .number = 1} {}

    Sheet& sheet() { return sheet_; }
    Stage stage() const { return stage_; }
    const MovetextSplitter& splitter() const { return splitter_; }

    /// Says where the text that comes next stands.
    void go_to_line(int line, bool follows_blank);

    /// Whether the tag that starts the text cannot be the present game's.
    bool is_next_games_tag(std::string_view text) const;
    /// Reads the tags that start the line, and returns the rest.
    std::string_view add_tags(std::string_view line);
    void add_position(const PositionLine& line);
    void add_keyword(const KeywordLine& line);
    void add_movetext(std::string_view line);

    void note_heading(std::string_view line) { follower_.note_heading(line); }
    /// Ends the present game if this line of moves, which is still to be added, begins another.
    void look_for_next_game(std::string_view line);
    /// The next move will begin another game.
    void end_game() { stage_ = stage_ == Stage::nothing ? stage_ : Stage::ended; }
    /// Hands over the last game.
    void finish();

private:
    /// Moves on to a stage. To go back to an earlier one is to begin the next game.
    void reach(Stage stage, bool begins_game = false);
    void hand_over();
    void begin_with(std::string_view keyword);
    void refuse_too_many_moves();
    void refuse_what_is_open();
    void drop_stray_title();

    void add_move(const Token& token);
    void add_annotation(const Token& token);
    void add_result(const Token& token, std::string_view& rest);
    void add_more_moves();
    bool is_fresh_start(const Token& number, std::string_view rest) const;
    bool is_score(std::string_view word) const;

    const std::function<void(Sheet)>& take_;
    int line_ = 0;
    bool follows_blank_ = false;

    Sheet sheet_;
    Stage stage_ = Stage::nothing;
    std::set<std::string_view> keywords_;
    std::string result_tag_;
    ListFollower follower_;

    MovetextSplitter splitter_;
    /// Where the comment or variation that is still open began.
    int opening_line_ = 0;
    /// A move number waits here, since its move may begin the next game.
    std::optional<std::pair<Token::Kind, std::string>> number_;
    /// So does an annotation that a blank line parts from the moves above.
    std::string loose_annotation_;
    bool is_parted_ = false;
    /// The moves of a `[%more]` command, which count only if no others follow.
    PlacedText more_moves_;
};

}  // namespace parlour::records
