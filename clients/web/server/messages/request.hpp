#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/seat.hpp"

namespace parlour::errors {
inline constexpr ErrorCode bad_message{"bad_message"};
}  // namespace parlour::errors

// What a page may send. docs/web-messages.md says what each verb does.
namespace parlour::web {

enum class Verb : std::uint8_t {
    // At any time.
    hello,
    ping,
    rules,
    start,
    invitation,
    join,
    games,
    resume,
    export_game,
    erase,
    // These begin an activity.
    sit,
    watch,
    analyse,
    puzzle,
    lesson,
    leave,
    // At a table.
    move,
    resign,
    draw,
    undo,
    rematch,
    decline,
    hint,
    reveal,
    look,
    links,
    // On a board of the coach's.
    play,
    go,
    review,
    best,
    retry,
    play_on,
    answer,
    next,
    download,
};

/// Who is to take a seat at a new table.
struct SeatChoice {
    enum class Kind : std::uint8_t { here, guest, bot };

    Kind kind = Kind::here;
    std::string name;
    /// As `--seats` has it after `bot:`.
    std::string level;
};

/// A message whose verb has every field that it needs, and none that it has no use for.
struct Request {
    Verb verb = Verb::ping;
    /// The sender's own number for it, which every answer repeats.
    std::int64_t id = 0;

    /// Tokens and ids, in hexadecimal.
    std::string visitor;
    std::string owner;
    std::string table;
    std::string key;
    std::optional<int> place;
    std::string name;
    /// The name of a saved game's file.
    std::string saved;
    bool unfinished = false;

    std::string game;
    std::optional<std::string> variant;
    std::optional<int> players;
    bool teams = false;
    /// As `--rule` has them.
    std::string rules;
    std::optional<std::string> position;

    std::vector<SeatChoice> seats;
    std::string clock;
    bool help = false;
    std::optional<int> pace;

    Seat seat = Seat::p1;
    std::string move;
    std::int64_t revision = 0;
    std::optional<std::vector<std::string>> moves;
    /// Of a ply, a node, a puzzle, a lesson's step, or a game in a file.
    std::optional<int> number;
    std::optional<int> grade;
    /// The bytes that follow the JSON of a binary message.
    std::optional<std::string> file;
};

/// The longest JSON, and the longest message with a file.
inline constexpr std::size_t longest_request = std::size_t{64} << 10;
inline constexpr std::size_t longest_message = std::size_t{1} << 20;

struct ParsedRequest {
    /// Zero if even that could not be read.
    std::int64_t id = 0;
    Result<Request> request;
};

/// A text message is one JSON object. A binary one is such an object, a line feed, and a file.
ParsedRequest parse_request(std::string_view message, bool is_binary);

std::string_view name_of(Verb verb);

}  // namespace parlour::web
