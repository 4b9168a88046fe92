#include "games/merrills/notation.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "games/merrills/sanmill.hpp"
#include "games/referee.hpp"

namespace parlour::merrills {
namespace {

char letter_at(const Position& position, Point point) {
    if ((position.force(Seat::p1).men & only(point)) != 0) {
        return 'W';
    }
    return (position.force(Seat::p2).men & only(point)) != 0 ? 'B' : '.';
}

std::optional<Point> take_point(std::string_view& text) {
    const auto point = parse_point(text.substr(0, 2));
    if (point) {
        text = trim(text.substr(2));
    }
    return point;
}

bool take_mark(std::string_view& text, char mark) {
    const bool found = text.starts_with(mark);
    if (found) {
        text = trim(text.substr(1));
    }
    return found;
}

bool is_joining_mark(char letter) {
    return letter == '-' || letter == 'x' || letter == 'X';
}

Result<Force> parse_force(std::string_view board, Seat seat, std::string_view hand) {
    const auto in_hand = parse_integer(hand, 0, men_per_side);
    if (!in_hand) {
        return fail(errors::bad_position, "{}'s hand must be 0 to 9, not {}", side_name(seat), quote(hand));
    }
    Force force{.in_hand = *in_hand};
    for (std::size_t index = 0; index < board.size(); ++index) {
        force.men |= board[index] == (seat == Seat::p1 ? 'w' : 'b') ? only(reading_order[index]) : 0;
    }
    if (force.count() > men_per_side) {
        return fail(errors::bad_position, "{} has {} men, and nine is the most", side_name(seat),
                    force.count());
    }
    return force;
}

}  // namespace

std::string_view side_name(Seat seat) {
    return seat == Seat::p1 ? "White" : "Black";
}

std::optional<Point> parse_point(std::string_view text) {
    const std::string name = to_lower(text);
    const auto* const found =
        std::ranges::find(reading_order, name, [](Point point) { return name_of(point); });
    return found != reading_order.end() ? std::optional(*found) : std::nullopt;
}

std::string to_text(Move move) {
    std::string text;
    if (!move.is_placement()) {
        text.append(name_of(move.from())) += '-';
    }
    text += name_of(move.to());
    if (move.is_capture()) {
        (text += 'x') += name_of(move.taken());
    }
    return text;
}

Result<Move> parse_move(std::string_view text) {
    const std::string lowered = to_lower(trim(text));
    std::string_view rest = lowered;
    std::optional<Point> from = Point::none;
    std::optional<Point> to = take_point(rest);
    if (take_mark(rest, '-') || parse_point(rest.substr(0, 2))) {
        from = std::exchange(to, take_point(rest));
    }
    const std::optional<Point> taken = take_mark(rest, 'x') ? take_point(rest) : Point::none;
    if (!from || !to || !taken || !rest.empty()) {
        return fail(errors::not_a_move,
                    "a move is written like d2, d2-d3 or d2-d3xa1, with points of the board");
    }
    return Move(*from, *to, *taken);
}

std::vector<std::string> split_moves(std::string_view text) {
    std::vector<std::string> moves;
    for (const std::string_view word : split_words(text)) {
        if (!moves.empty() && (is_joining_mark(word.front()) || is_joining_mark(moves.back().back())) &&
            word.size() + moves.back().size() <= std::string_view("d2-d3xa1").size()) {
            moves.back() += word;
        } else {
            moves.emplace_back(word);
        }
    }
    return moves;
}

bool listed_before(Move left, Move right) {
    static constexpr auto rank = [] {
        std::array<std::size_t, point_count + 1> ranks{};
        for (std::size_t index = 0; index < reading_order.size(); ++index) {
            ranks[index_of(reading_order[index])] = index;
        }
        return ranks;
    }();
    const auto order = [](Move move) {
        return std::tuple(rank[index_of(move.to())], rank[index_of(move.from())],
                          rank[index_of(move.taken())]);
    };
    return order(left) < order(right);
}

std::string to_text(const NumberedPosition& numbered) {
    if (numbered.half_move) {
        return to_sanmill_text(numbered);
    }
    const Position& position = numbered.position;
    std::string board;
    for (const Point point : reading_order) {
        board += letter_at(position, point);
    }
    return fmt::format("{} {} {} {} {} {}", board, position.turn() == Seat::p1 ? 'w' : 'b',
                       position.force(Seat::p1).in_hand, position.force(Seat::p2).in_hand,
                       position.quiet_plies(), numbered.plies_played);
}

Result<NumberedPosition> parse_position(std::string_view text, Variant variant) {
    if (first_word(text).find('/') != std::string_view::npos) {
        return parse_sanmill_position(text, variant);
    }
    const auto fields = split_words(text);
    if (fields.size() != 6) {
        return fail(errors::bad_position,
                    "a position has six fields (board, side to move, two hands, quiet plies, plies), not {}",
                    fields.size());
    }
    const std::string board = to_lower(fields[0]);
    if (board.size() != point_count || board.find_first_not_of("wb.") != std::string::npos) {
        return fail(errors::bad_position, "the board must be 24 of W, B and '.', not {}", quote(fields[0]));
    }
    const std::string turn = to_lower(fields[1]);
    if (turn != "w" && turn != "b") {
        return fail(errors::bad_position, "the side to move must be w or b, not {}", quote(fields[1]));
    }
    const auto white = parse_force(board, Seat::p1, fields[2]);
    const auto black = parse_force(board, Seat::p2, fields[3]);
    if (!white || !black) {
        return (white ? black : white).error();
    }
    constexpr int most = std::numeric_limits<int>::max();
    const auto quiet_plies = parse_integer(fields[4], 0, most);
    const auto plies_played = parse_integer(fields[5], 0, most);
    if (!quiet_plies || !plies_played) {
        return fail(errors::bad_position, "{} is not a count of plies", quote(fields[quiet_plies ? 5 : 4]));
    }
    return NumberedPosition{
        Position(variant, *white, *black, turn == "w" ? Seat::p1 : Seat::p2, *quiet_plies), *plies_played};
}

std::vector<std::string> draw_diagram(const Position& position) {
    // clang-format off
    std::vector<std::string> rows{
        "7 *-----------*-----------*",
        "  |           |           |",
        "6 |   *-------*-------*   |",
        "  |   |       |       |   |",
        "5 |   |   *---*---*   |   |",
        "  |   |   |       |   |   |",
        "4 *---*---*       *---*---*",
        "  |   |   |       |   |   |",
        "3 |   |   *---*---*   |   |",
        "  |   |       |       |   |",
        "2 |   *-------*-------*   |",
        "  |           |           |",
        "1 *-----------*-----------*",
        "  a   b   c   d   e   f   g"};
    // clang-format on
    const auto* point = reading_order.begin();
    for (std::string& row : rows) {
        for (char& cell : row) {
            cell = cell == '*' ? letter_at(position, *point++) : cell;
        }
    }
    rows.push_back(fmt::format("{} to move; in hand: White {}, Black {}", side_name(position.turn()),
                               position.force(Seat::p1).in_hand, position.force(Seat::p2).in_hand));
    return rows;
}

}  // namespace parlour::merrills
