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

std::optional<Point> take_point(std::string_view& text, const Board& board) {
    const auto point = parse_point(text.substr(0, 2), board);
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

Result<Force> parse_force(std::string_view letters, Seat seat, std::string_view hand,
                          const Settings& settings) {
    const auto in_hand = parse_integer<int>(hand, 0, settings.men);
    if (!in_hand) {
        return fail(errors::bad_position, "{}'s hand must be 0 to {}, not {}", side_name(seat), settings.men,
                    quote(hand));
    }
    Force force{.in_hand = *in_hand};
    const auto points = settings.board().reading_order();
    for (std::size_t index = 0; index < letters.size(); ++index) {
        force.men |= letters[index] == (seat == Seat::p1 ? 'w' : 'b') ? only(points[index]) : 0;
    }
    if (force.count() > settings.men) {
        return fail(errors::bad_position, "{} has {} men, and {} is the most", side_name(seat), force.count(),
                    men_in_words(settings));
    }
    return force;
}

}  // namespace

std::string_view side_name(Seat seat) {
    return seat == Seat::p1 ? "White" : "Black";
}

std::string_view men_in_words(const Settings& settings) {
    constexpr std::array<std::string_view, most_men - fewest_men + 1> words{
        "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"};
    return words.at(settings.men - fewest_men);
}

std::optional<Point> parse_point(std::string_view text, const Board& board) {
    const std::string name = to_lower(text);
    for (const Point point : board.reading_order()) {
        if (board.name_of(point) == name) {
            return point;
        }
    }
    return std::nullopt;
}

char letter_at(const VariantPosition& position, Point point) {
    if ((position.force(Seat::p1).men & only(point)) != 0) {
        return 'W';
    }
    return (position.force(Seat::p2).men & only(point)) != 0 ? 'B' : '.';
}

std::string to_text(VariantMove move, const Board& board) {
    std::string text;
    if (!move.is_placement()) {
        text.append(board.name_of(move.from())) += '-';
    }
    text += board.name_of(move.to());
    for (const Point taken : {move.taken(), move.second_taken()}) {
        if (taken != Point::none) {
            (text += 'x') += board.name_of(taken);
        }
    }
    return text;
}

Result<VariantMove> parse_move(std::string_view text, const Board& board) {
    const std::string lowered = to_lower(trim(text));
    std::string_view rest = lowered;
    std::optional<Point> from = Point::none;
    std::optional<Point> to = take_point(rest, board);
    if (take_mark(rest, '-') || parse_point(rest.substr(0, 2), board)) {
        from = std::exchange(to, take_point(rest, board));
    }
    const std::optional<Point> taken = take_mark(rest, 'x') ? take_point(rest, board) : Point::none;
    const std::optional<Point> second = take_mark(rest, 'x') ? take_point(rest, board) : Point::none;
    if (!from || !to || !taken || !second || !rest.empty()) {
        return fail(errors::not_a_move,
                    "a move is written like d2, d2-d3 or d2-d3xa1, with points of the board");
    }
    return VariantMove(*from, *to, *taken, *second);
}

std::vector<std::string> split_moves(std::string_view text) {
    std::vector<std::string> moves;
    for (const std::string_view word : split_words(text)) {
        if (!moves.empty() && (is_joining_mark(word.front()) || is_joining_mark(moves.back().back())) &&
            word.size() + moves.back().size() <= std::string_view("d2-d3xa7xa1").size()) {
            moves.back() += word;
        } else {
            moves.emplace_back(word);
        }
    }
    return moves;
}

bool listed_before(VariantMove left, VariantMove right) {
    const auto order = [](VariantMove move) {
        return std::tuple(reading_ranks[index_of(move.to())], reading_ranks[index_of(move.from())],
                          reading_ranks[index_of(move.taken())],
                          reading_ranks[index_of(move.second_taken())]);
    };
    return order(left) < order(right);
}

std::string to_text(const NumberedPosition& numbered) {
    if (numbered.half_move) {
        return to_sanmill_text(numbered);
    }
    const VariantPosition& position = numbered.position;
    std::string board;
    for (const Point point : position.board().reading_order()) {
        board += letter_at(position, point);
    }
    return fmt::format("{} {} {} {} {} {}", board, position.turn() == Seat::p1 ? 'w' : 'b',
                       position.force(Seat::p1).in_hand, position.force(Seat::p2).in_hand,
                       position.quiet_plies(), numbered.plies_played);
}

Result<NumberedPosition> parse_position(std::string_view text, const Settings& settings) {
    if (first_word(text).find('/') != std::string_view::npos) {
        return parse_sanmill_position(text, settings);
    }
    const auto fields = split_words(text);
    if (fields.size() != 6) {
        return fail(errors::bad_position,
                    "a position has six fields (board, side to move, two hands, quiet plies, plies), not {}",
                    fields.size());
    }
    const std::string board = to_lower(fields[0]);
    const std::size_t points = settings.board().reading_order().size();
    if (board.size() != points || board.find_first_not_of("wb.") != std::string::npos) {
        return fail(errors::bad_position, "the board must be {} of W, B and '.', not {}", points,
                    quote(fields[0]));
    }
    const std::string turn = to_lower(fields[1]);
    if (turn != "w" && turn != "b") {
        return fail(errors::bad_position, "the side to move must be w or b, not {}", quote(fields[1]));
    }
    const auto white = parse_force(board, Seat::p1, fields[2], settings);
    const auto black = parse_force(board, Seat::p2, fields[3], settings);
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
        VariantPosition(settings, *white, *black, turn == "w" ? Seat::p1 : Seat::p2, *quiet_plies),
        *plies_played};
}

}  // namespace parlour::merrills
