#include "games/oware/notation.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "games/referee.hpp"

namespace parlour::oware {
namespace {

constexpr std::string_view house_letters = "ABCDEFabcdef";

/// In one of PlayStrategy's rows, `4S` is a house of four seeds, and a bare `2` is two empty houses.
std::optional<std::vector<int>> parse_playstrategy_row(std::string_view row) {
    std::vector<int> houses;
    for (const std::string_view field : split(row, ',')) {
        const bool has_seeds = field.ends_with('S');
        const auto count = parse_integer(field.substr(0, field.size() - (has_seeds ? 1 : 0)), 0,
                                         has_seeds ? total_seeds : houses_per_row);
        if (!count) {
            return std::nullopt;
        }
        houses.insert(houses.end(), has_seeds ? 1 : *count, has_seeds ? *count : 0);
    }
    return houses.size() == houses_per_row ? std::optional(houses) : std::nullopt;
}

/// North's row and South's as South sees them, the stores, the side to move, and a move number.
Result<Position> parse_playstrategy_position(std::string_view text, Settings settings) {
    const auto fields = split_words(text);
    const auto rows = split(fields.front(), '/');
    auto north = parse_playstrategy_row(rows.front());
    const auto south = parse_playstrategy_row(rows.back());
    if (fields.size() < 4 || fields.size() > 5 || rows.size() != 2 || !north || !south) {
        return fail(errors::bad_position,
                    "a PlayStrategy position has two rows of six houses, two stores, S or N, and a move "
                    "number; not {}",
                    quote(text));
    }
    std::ranges::reverse(*north);
    return parse_position(
        fmt::format("{}-{}-{}-{}-{}", join(*south, "-"), join(*north, "-"), fields[1], fields[2], fields[3]),
        settings);
}

}  // namespace

std::string_view side_name(Seat seat) {
    return seat == Seat::p1 ? "South" : "North";
}

std::string to_text(Move move, Seat mover) {
    return {house_letters[index_of(mover) * houses_per_row + move.house()]};
}

Result<Move> parse_move(std::string_view text, Seat mover) {
    text = trim(text);
    const std::size_t house = text.size() == 1 ? house_letters.find(text) : std::string_view::npos;
    if (house == std::string_view::npos) {
        return fail(errors::not_a_move, "a move is one letter: A to F for South, a to f for North");
    }
    if (house / houses_per_row != index_of(mover)) {
        return fail(errors::not_your_house, "it is {}'s turn, and {} is one of {}'s houses", side_name(mover),
                    text, side_name(opponent_of(mover)));
    }
    return Move::from_house(static_cast<int>(house % houses_per_row));
}

std::vector<std::string> split_moves(std::string_view text) {
    std::vector<std::string> moves;
    for (std::string_view word : split_words(text)) {
        while (!word.empty()) {
            // What is not a house stays whole, for the error to quote.
            const std::size_t length =
                house_letters.find(word.front()) == std::string_view::npos ? word.size() : 1;
            moves.emplace_back(word.substr(0, length));
            word.remove_prefix(length);
        }
    }
    return moves;
}

std::string to_text(const Position& position) {
    const Row south = position.row(Seat::p1);
    const Row north = position.row(Seat::p2);
    return fmt::format("{}-{}-{}-{}-{}", join(south.houses, "-"), join(north.houses, "-"), south.store,
                       north.store, side_name(position.turn()).front());
}

Result<Position> parse_position(std::string_view text, Settings settings) {
    if (text.find('/') != std::string_view::npos && text.find('-') == std::string_view::npos) {
        return parse_playstrategy_position(text, settings);
    }
    const auto fields = split(trim(text), '-');
    std::array<int, 2 * houses_per_row + 2> counts{};
    if (fields.size() != counts.size() + 1) {
        return fail(errors::bad_position,
                    "a position has 15 fields joined by hyphens (12 houses, two stores, S or N), not {}",
                    fields.size());
    }
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const auto count = parse_integer(fields[index], 0, total_seeds);
        if (!count) {
            return fail(errors::bad_position, "field {} must be 0 to 48 seeds, not {}", index + 1,
                        quote(fields[index]));
        }
        counts[index] = *count;
    }
    if (const int total = std::accumulate(counts.begin(), counts.end(), 0); total != total_seeds) {
        return fail(errors::bad_position, "the seeds must total 48, not {}", total);
    }
    if (fields.back() != "S" && fields.back() != "N") {
        return fail(errors::bad_position, "the side to move must be S or N, not {}", quote(fields.back()));
    }
    Row south{.store = counts[12]};
    Row north{.store = counts[13]};
    std::copy_n(counts.begin(), houses_per_row, south.houses.begin());
    std::copy_n(counts.begin() + houses_per_row, houses_per_row, north.houses.begin());
    return Position(settings, south, north, fields.back() == "S" ? Seat::p1 : Seat::p2);
}

std::vector<std::string> draw_diagram(const Position& position) {
    const Row south = position.row(Seat::p1);
    const Row north = position.row(Seat::p2);
    std::string top = "|";
    std::string bottom = "|";
    for (int house = 0; house < houses_per_row; ++house) {
        top += fmt::format("{:3} |", north.houses[houses_per_row - 1 - house]);
        bottom += fmt::format("{:3} |", south.houses[house]);
    }
    const std::string rule = "+----+----+----+----+----+----+";
    return {"   f    e    d    c    b    a",
            rule,
            fmt::format("{} North {}", top, north.store),
            rule,
            fmt::format("{} South {}", bottom, south.store),
            rule,
            "   A    B    C    D    E    F",
            fmt::format("{} to move", side_name(position.turn()))};
}

}  // namespace parlour::oware
