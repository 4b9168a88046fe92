#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/numbered_moves.hpp"
#include "records/record.hpp"
#include "records/sheet.hpp"
#include "records/writer.hpp"

namespace parlour::records {

/// A line of a game's plain-text form, such as `flying no`.
struct Keyword {
    std::string_view name;
    /// What may follow it, for the error.
    std::string_view usage;
    /// Whether it stands above the moves.
    bool comes_first;
    /// Sets the tags that say the same. False if the value, which is in lower case, is not one it takes.
    bool (*read)(std::string_view value, Tags& tags);
};

/// How one game is written down. The referees that it is handed are of that game.
class RecordFormat {
public:
    RecordFormat(const RecordFormat&) = delete;
    RecordFormat& operator=(const RecordFormat&) = delete;
    virtual ~RecordFormat() = default;

    const GameType& type() const { return *type_; }

    /// The game's names in a `Variant` tag, besides those that its `GameType` has.
    virtual std::vector<std::string_view> titles() const { return {}; }
    virtual std::vector<Keyword> keywords() const { return {}; }
    /// The tags that mean something in this game alone, besides those that it declares. In another game's
    /// record they are just text.
    virtual std::vector<std::string_view> own_tags() const { return {}; }

    // These three tell the games apart, and moves from prose. They judge the form, and not what is legal.
    virtual bool looks_like_move(std::string_view word) const = 0;
    virtual bool looks_like_position(std::string_view /*start*/) const { return false; }
    virtual bool looks_like_tags(const Tags& /*tags*/) const { return false; }

    /// Joins and parts the words into whole moves, in the referee's notation.
    virtual std::vector<WrittenMove> whole_moves(std::vector<WrittenMove> words) const { return words; }
    /// Whether the referee refused a move only because its second half is still to come.
    virtual bool is_half_a_move(const Error& /*refusal*/) const { return false; }
    /// The first thing that the record says of a move, and that the move did not do.
    virtual std::optional<PlacedText> false_claim(const Referee& /*game*/,
                                                  std::span<const WrittenMove> /*moves*/) const {
        return std::nullopt;
    }
    /// Whether the word is a draw or a pass that the referee has already made by itself.
    virtual Result<bool> is_forced(const Referee& /*game*/, std::string_view /*word*/) const { return false; }
    /// The last step of reading the moves, with the tags as the file had them.
    virtual Result<void> finish_reading(const Sheet& /*sheet*/, Record& /*record*/) const { return {}; }
    /// Ends the game by a resignation or an agreed draw, if that is the stated ending.
    virtual void conclude(Referee& game, const Outcome& stated) const;

    virtual std::string_view extension() const { return ".pgn"; }
    /// The tags that name two players.
    virtual std::array<std::string_view, 2> side_tags(RecordLayout /*layout*/) const {
        return {"White", "Black"};
    }
    /// Adds to the tags that every game has, or changes them.
    virtual void write_tags(const Referee& /*game*/, RecordLayout /*layout*/, Tags& /*tags*/) const {}
    virtual NumberedMoves numbered_moves(const Referee& game) const = 0;
    /// Whether `numbered_moves` writes such a comment, so that it is not the user's to keep.
    virtual bool is_generated(std::string_view /*comment*/) const { return false; }
    virtual Fragments movetext(const Referee& game, const Annotations& annotations,
                               RecordLayout layout) const;

protected:
    explicit RecordFormat(std::string_view game) : type_(*find_game(game)) {}

private:
    const GameType* type_;
};

const RecordFormat& merrills_format();
const RecordFormat& oware_format();
const RecordFormat& dominoes_format();

std::span<const RecordFormat* const> formats();
const RecordFormat& format_of(const GameType& type);

/// The first game of which `test` holds, or null.
template <typename Test>
const RecordFormat* find_format(Test test) {
    for (const RecordFormat* format : formats()) {
        if (test(*format)) {
            return format;
        }
    }
    return nullptr;
}

const RecordFormat* format_of_move(std::string_view word);
const RecordFormat* format_of_position(std::string_view position);

}  // namespace parlour::records
