#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode line_too_long{"line_too_long"};
inline constexpr ErrorCode unknown_command{"unknown_command"};
inline constexpr ErrorCode unknown_option{"unknown_option"};
}  // namespace parlour::errors

// What is said to an engine. Moves and positions pass through as text.
namespace parlour::protocol {

using Milliseconds = std::chrono::milliseconds;

enum class Dialect : std::uint8_t { uci, ugi };

/// `uci` or `ugi`.
struct Hello {
    Dialect dialect = Dialect::uci;
};

struct NewGame {
    Dialect dialect = Dialect::uci;
};

struct SetOption {
    std::string name;
    /// None for a button. `<empty>` is read as empty text.
    std::optional<std::string> value;
};

struct SetPosition {
    /// The words before `moves`, such as `startpos`.
    std::string setup;
    std::string moves;

    /// From the words that follow `position`.
    static SetPosition from(std::string_view words);
};

struct SeatClock {
    std::optional<Milliseconds> time;
    std::optional<Milliseconds> increment;
};

struct Go {
    std::optional<std::int64_t> depth;
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> mate;
    std::optional<std::int64_t> moves_to_go;
    std::optional<Milliseconds> move_time;
    /// By seat.
    std::array<SeatClock, 4> clocks;
    bool infinite = false;
    bool ponder = false;
    /// Empty for all moves.
    std::string search_moves;
    /// For printing: UGI has `p1time` for `wtime`. So does UCI here, with more than two clocks.
    Dialect dialect = Dialect::uci;
    /// From parsing: a sentence that names the unknown words which were skipped, if there were any.
    std::string warning;
};

struct Perft {
    int depth = 1;
};

enum class Topic : std::uint8_t {
    p1turn,
    gameover,
    result,
    reason,
    turn,
    moves,
    fen,
    scores,
    table,
    view,
    rules,
    catalogue,
    book,
    state,
    effects
};

struct Query {
    Topic topic;
    /// Whose view, from 1. For `state` and `effects`, 0 is the seat to move.
    int seat = 0;
    /// For `effects`.
    std::string move;
};

struct Auth {
    std::string token;
};

/// The commands that are one word. What follows `debug` or `register` is skipped.
enum class Word : std::uint8_t { isready, stop, ponderhit, quit, d, help, bench, debug, registration };

/// A line that is not a well-formed command.
struct Malformed {
    /// What it set out to be, since a bad `position` leaves none and a bad `go` is still answered.
    enum class Intent : std::uint8_t { other, position, go };

    Error error;
    Intent intent = Intent::other;
};

using Command = std::variant<Word, Hello, NewGame, SetOption, SetPosition, Go, Perft, Query, Auth, Malformed>;

bool is_word(const Command& command, Word word);

/// None for a blank line. Unknown words before a known command are skipped.
std::optional<Command> parse_command(std::string_view line);

/// The refusal of a line that was too long to keep, given how it began.
Malformed refuse_long_line(std::string_view head);

// Each is one line, without its newline.
std::string to_line(Word word);
std::string to_line(const Hello& hello);
std::string to_line(const NewGame& new_game);
std::string to_line(const SetOption& option);
std::string to_line(const SetPosition& position);
std::string to_line(const Go& go);
std::string to_line(const Perft& perft);
std::string to_line(const Query& query);
std::string to_line(const Auth& auth);

}  // namespace parlour::protocol
