#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "protocol/commands.hpp"

// What an engine says.
namespace parlour::protocol {

/// The words that close an exchange.
enum class Done : std::uint8_t { uciok, ugiok, readyok, authok };

struct Id {
    /// `name` or `author`.
    std::string field;
    std::string value;
};

struct OptionSpec {
    enum class Type : std::uint8_t { check, spin, combo, string, button };

    std::string name;
    Type type = Type::string;
    std::string default_value;
    std::optional<std::int64_t> least;
    std::optional<std::int64_t> most;
    std::vector<std::string> choices;
};

struct InfoScore {
    enum class Unit : std::uint8_t { cp, mate };
    /// `lowerbound`: the true score is at least this. `upperbound`: it is at most this.
    enum class Bound : std::uint8_t { exact, lower, upper };

    Unit unit = Unit::cp;
    std::int64_t value = 0;
    Bound bound = Bound::exact;
};

/// The mover's chances, in thousandths.
struct Wdl {
    int win = 0;
    int draw = 0;
    int loss = 0;
};

struct Info {
    std::optional<std::int64_t> depth;
    std::optional<std::int64_t> seldepth;
    std::optional<std::int64_t> multipv;
    std::optional<InfoScore> score;
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> nps;
    std::optional<std::int64_t> tbhits;
    /// In milliseconds.
    std::optional<std::int64_t> time;
    std::vector<std::string> pv;
    /// The share of the hash table that this search has written, in thousandths.
    std::optional<std::int64_t> hashfull;
    std::optional<Wdl> wdl;
};

/// `info string`, other than an error. With a code it is `info string warning CODE: a sentence`.
struct Remark {
    std::string text;
    std::string code;
};

/// The code of a warning that an endgame table is missing or damaged.
inline constexpr std::string_view bad_table_warning = "bad_table";
/// How that warning's sentence ends.
inline constexpr std::string_view unused_file = ", and is not used";

/// `info string error CODE: a sentence`.
struct Complaint {
    std::string code;
    std::string message;

    static Complaint of(const Error& error) { return {std::string(error.code.name), error.message}; }
};

/// What `bestmove` names when there is no move to make.
inline constexpr std::string_view no_move = "0000";

struct BestMove {
    std::string move{no_move};
    std::optional<std::string> ponder;
};

struct Response {
    std::string text;
};

/// Any other line, such as a diagram.
struct FreeText {
    std::string text;
};

using Reply = std::variant<FreeText, Done, Id, OptionSpec, Info, Remark, Complaint, BestMove, Response>;

/// Never fails, since the engine may be anyone's: fields that make no sense are left out.
Reply parse_reply(std::string_view line);

/// One line without its newline, with no control character and no trailing space.
std::string to_line(const Reply& reply);

}  // namespace parlour::protocol
