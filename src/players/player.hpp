#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/cpu.hpp"
#include "base/result.hpp"
#include "games/json/game_json.hpp"
#include "games/outcome.hpp"
#include "games/referee.hpp"
#include "games/seat.hpp"
#include "players/book.hpp"
#include "players/chances.hpp"
#include "players/variety.hpp"
#include "search/control.hpp"

namespace parlour::tables {
class Tablebase;
}  // namespace parlour::tables

namespace parlour::players {

inline constexpr int full_strength = 0;
inline constexpr int top_level = 5;
inline constexpr int top_skill = 1000;
/// A place on the ladder of rated opponents is counted in these parts of a rung.
inline constexpr int rung_parts = 100;

/// The options that shape a search.
struct SearchOptions {
    int level = full_strength;
    /// Overrides the level: 0 moves at random, and `top_skill` is as strong as the top level.
    std::optional<int> skill;
    std::string seed;
    /// From 0 to `most_variety`: how far below the best a move may score and still be chosen by the seed.
    int variety = 0;
    /// Already passed by `PlayerType::check_weights`.
    std::string weights;
    /// The body of a network's file, to use in place of the built-in one. It is aligned, and of the shape
    /// that `PlayerType::network_kind` gives.
    std::string_view network;
    /// In place of the built-in one.
    std::optional<Book> book;
    int threads = 1;
    int multi_pv = 1;
    bool transposition = true;
    InstructionSet instruction_set = best_instruction_set();
    /// Overrides the level and the skill: a place on the ladder of rated opponents.
    std::optional<int> rung;
    bool shows_chances = false;
    /// The move is not for playing, even if the search is timed.
    bool analyses = false;

    bool is_full_strength() const { return level == full_strength && !skill && !rung; }
};

/// What a search thinks of one move.
struct ScoredLine {
    int depth = 0;
    int selective_depth = 0;
    /// The mover's: 100 is a man, a seed or a point.
    int score = 0;
    /// The plies to a forced end, negative if the mover loses.
    std::optional<int> mate_plies;
    /// The move, and a legal continuation.
    std::vector<std::string> pv;
    /// If the options ask for them.
    std::optional<Chances> chances;
};

/// One search.
struct Task {
    SearchOptions options;
    /// The moves to choose among: at least one, all legal, in the game's own order and spelling.
    std::vector<std::string> moves;
    search::Control& control;
    /// At full strength, the session's hash memory: zeroed at first, then as the last search left it. It is
    /// aligned to a page, and may be empty.
    std::span<std::byte> memory;
    /// How many searches have used that memory before.
    unsigned generation = 0;
    /// The endgame tables of the game and variant, if there are any. Only full strength uses them.
    const tables::Tablebase* tables = nullptr;
    /// Called on the thread that called `think`, with up to `multi_pv` moves, the best first.
    std::function<void(std::span<const ScoredLine>)> report =
        [](std::span<const ScoredLine> /*scored_lines*/) {};
};

/// What the queries can tell of a position. What depends on hidden tiles is left empty.
struct PositionFacts {
    std::optional<Seat> turn;
    std::optional<bool> is_over;
    std::optional<Outcome> outcome;
    std::vector<std::string> legal_moves;
    std::optional<std::string> position;
    std::vector<int> scores;

    /// All that a referee knows.
    static PositionFacts of(const Referee& referee);
};

struct PerftCount {
    std::string move;
    std::uint64_t nodes;
};

/// A game's player, seated at one position.
class Player {
public:
    Player() = default;
    virtual ~Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    /// Complete, as a referee keeps them.
    virtual Rules rules() const = 0;
    virtual PositionFacts facts() const = 0;
    /// In ASCII, with no blank line or trailing space.
    virtual std::vector<std::string> diagram() const = 0;
    /// The words that follow `position` for that seat, if they are known here.
    virtual std::optional<std::string> view(Seat seat) const = 0;

    /// The answer to `query state`, if that seat's view is known here. By default it is the seat to move.
    /// Here and in `effects`, the game must have such a seat.
    virtual std::optional<std::string> state(std::optional<Seat> viewer, const MoveSpelling& spell) const = 0;
    /// What a move would do, as far as is known here and may be shown to that seat.
    virtual Result<Effects> effects(std::string_view move, std::optional<Seat> viewer) const = 0;

    /// The moves that a search would choose among (none once the game is over), or why there can be none.
    virtual Result<std::vector<std::string>> choices() const = 0;
    /// A list of alternatives as a user wrote it, in the game's own spelling. Each must be legal.
    virtual Result<std::vector<std::string>> read_choices(std::string_view text) const = 0;

    /// Those of these moves that the opening book holds.
    virtual std::vector<std::string> book_moves(const std::vector<std::string>& /*moves*/,
                                                const SearchOptions& /*options*/) const {
        return {};
    }

    /// One of those, picked by the options' seed.
    virtual std::optional<std::string> book_move(const std::vector<std::string>& /*moves*/,
                                                 const SearchOptions& /*options*/) const {
        return std::nullopt;
    }

    /// Which of a board game's `ChanceCurves` applies.
    virtual std::size_t stage() const { return 0; }

    /// What the endgame tables say of the position, as the protocol writes it.
    virtual std::optional<std::string> table_value(const tables::Tablebase& /*tablebase*/) const {
        return std::nullopt;
    }

    /// Searches, and returns up to `multi_pv` moves; the first is the one to play. There is always one, even
    /// if the search was stopped before it began. The caller reports this last result.
    virtual std::vector<ScoredLine> think(const Task& task) const = 0;

    /// For each legal move, the sequences of `depth` moves that begin with it. Incomplete if it is halted.
    virtual Result<std::vector<PerftCount>> perft(int depth, search::Control& control,
                                                  InstructionSet instruction_set) const = 0;
};

/// A player that holds the whole game, and so can answer for any seat.
class RefereePlayer : public Player {
public:
    Rules rules() const final { return referee().setup().rules; }
    PositionFacts facts() const final { return PositionFacts::of(referee()); }
    std::vector<std::string> diagram() const final { return referee().diagram(); }
    std::optional<std::string> state(std::optional<Seat> viewer, const MoveSpelling& spell) const final;
    Result<Effects> effects(std::string_view move, std::optional<Seat> viewer) const final;

protected:
    explicit RefereePlayer(const GameType& type) : type_(type) {}

private:
    virtual const Referee& referee() const = 0;

    const GameType& type_;
};

}  // namespace parlour::players
