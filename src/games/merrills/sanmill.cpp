#include "games/merrills/sanmill.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <vector>

#include "base/text.hpp"

namespace parlour::merrills {
namespace {

constexpr std::size_t ring_size = 8;
constexpr std::string_view plies_extension = "plies:";

/// Sanmill's rings run as ours do, but from the inside out, with a `/` between each two.
constexpr std::size_t place_in_rings(std::size_t point) {
    return (2 - point / ring_size) * (ring_size + 1) + point % ring_size;
}

constexpr std::int64_t plies_before(std::int64_t move_number, Seat mover) {
    return 2 * (std::max<std::int64_t>(move_number, 1) - 1) + static_cast<int>(index_of(mover));
}

/// A position's fields, as they were written.
struct SanmillFields {
    std::string_view rings;
    Seat mover = Seat::p1;
    bool is_placing = false;
    bool is_capture_due = false;
    /// White's men on the board and in hand, and Black's; then captures due and more, which differ by
    /// version; and last, the quiet plies and the move number.
    std::vector<std::int64_t> numbers;
    std::optional<int> plies;
};

Result<SanmillFields> split_sanmill_fields(std::string_view text) {
    const auto words = split_words(text);
    const auto rings = split(words.front(), '/');
    const auto is_ring = [](std::string_view ring) {
        return ring.size() == ring_size && ring.find_first_not_of("O@*") == std::string_view::npos;
    };
    if (rings.size() != 3 || !std::ranges::all_of(rings, is_ring)) {
        return fail(errors::bad_position,
                    "Sanmill's board must be three rings of eight of O, @ and *, not {}",
                    quote(words.front()));
    }
    const auto is_one_of = [&words](std::size_t index, std::string_view letters) {
        return index < words.size() && words[index].size() == 1 &&
               letters.find(words[index]) != std::string_view::npos;
    };
    if (!is_one_of(1, "wb") || !is_one_of(2, "rpmon") || !is_one_of(3, "psrn?")) {
        return fail(
            errors::bad_position,
            "Sanmill's board must be followed by the side to move, the phase and the action, as in w p p");
    }
    SanmillFields fields{words[0], words[1] == "w" ? Seat::p1 : Seat::p2, words[2] != "m" && words[2] != "o",
                         words[3] == "r"};
    for (const std::string_view word : std::span(words).subspan(4)) {
        if (word.starts_with(plies_extension)) {
            fields.plies =
                parse_integer(word.substr(plies_extension.size()), 0, std::numeric_limits<int>::max());
        } else if (const auto number = parse_integer<std::int64_t>(word)) {
            fields.numbers.push_back(*number);
        } else if (word.find(':') == std::string_view::npos) {
            return fail(errors::bad_position, "{} is not a number, in Sanmill's position", quote(word));
        }
    }
    return fields;
}

Result<Force> sanmill_force(const SanmillFields& fields, Seat seat, const Settings& settings) {
    Force force{.in_hand = 0};
    for (std::size_t point = 0; point < point_count; ++point) {
        force.men |=
            fields.rings[place_in_rings(point)] == (seat == Seat::p1 ? 'O' : '@') ? Points{1} << point : 0;
    }
    const bool has_counts = fields.numbers.size() >= 4;
    if (!has_counts && (fields.is_placing || !fields.numbers.empty())) {
        return fail(errors::bad_position,
                    "Sanmill's position must give each side's men on the board and in hand");
    }
    const int on_board = std::popcount(force.men);
    if (has_counts && fields.numbers[2 * index_of(seat)] != on_board) {
        return fail(errors::bad_position, "{} is said to have {} on the board, but has {}", side_name(seat),
                    fields.numbers[2 * index_of(seat)], on_board);
    }
    const std::int64_t in_hand = has_counts ? fields.numbers[2 * index_of(seat) + 1] : 0;
    if (in_hand < 0 || in_hand > settings.men - on_board) {
        return fail(errors::bad_position, "{} has {} on the board and {} in hand, and {} is the most",
                    side_name(seat), on_board, in_hand, men_in_words(settings));
    }
    force.in_hand = static_cast<int>(in_hand);
    return force;
}

/// The position with the mover's step or placement made, or taken back, and nothing else changed.
VariantPosition with_half_move(const VariantPosition& position, Move move, int hand_change) {
    std::array forces{position.force(Seat::p1), position.force(Seat::p2)};
    Force& mover = forces[index_of(position.turn())];
    mover.men ^= only(move.from()) | only(move.to());
    mover.in_hand += move.is_placement() ? hand_change : 0;
    return {position.settings(), forces[0], forces[1], position.turn()};
}

/// Takes back a move that could have closed the mill. Any one will do, since all lead to the same positions.
Result<NumberedPosition> before_capture(const NumberedPosition& due, bool is_placing, int captures) {
    const VariantPosition& position = due.position;
    const Points origins = is_placing || position.mover().in_hand > 0 ? 0 : position.empty();
    // The last of these is `Point::none`, for a placement.
    for (std::uint8_t origin = 0; origin <= point_count; ++origin) {
        for (const Point to : reading_order) {
            const Move half(Point{origin}, to, Point::none);
            if ((position.mover().men & only(to)) == 0 || (only(half.from()) & ~origins) != 0) {
                continue;
            }
            const VariantPosition before = with_half_move(position, half, 1);
            if (before.captures_due(half) == captures &&
                std::ranges::any_of(before.captures(),
                                    [half](VariantMove move) { return completes(move, half); })) {
                return NumberedPosition{before, due.plies_played, half};
            }
        }
    }
    return fail(errors::bad_position, "{} due, but {} has no {} to take",
                captures == 1 ? "a capture is" : "two captures are", side_name(position.turn()),
                captures == 1 ? "mill or no man" : "double mill or no two men");
}

}  // namespace

std::string to_sanmill_text(const NumberedPosition& numbered) {
    const auto& half = numbered.half_move;
    const VariantPosition position = half ? with_half_move(numbered.position, *half, -1) : numbered.position;
    const Force white = position.force(Seat::p1);
    const Force black = position.force(Seat::p2);
    std::string rings = "********/********/********";
    for (std::size_t point = 0; point < point_count; ++point) {
        if (const Points bit = Points{1} << point; (position.empty() & bit) == 0) {
            rings[place_in_rings(point)] = (white.men & bit) != 0 ? 'O' : '@';
        }
    }
    const bool is_white = position.turn() == Seat::p1;
    const bool is_placing = numbered.position.mover().in_hand > 0;
    const int due = half ? numbered.position.captures_due(*half) : 0;
    const char next_action = is_placing ? 'p' : 's';
    // Sanmill counts plies in 16 bits.
    const std::int64_t move_number = std::min<std::int64_t>(numbered.plies_played / 2 + 1, 10'000);
    std::string text =
        fmt::format("{} {} {} {} {} {} {} {} {} {} -1 -1 -1 -1 0 {} {} ids:nodes", rings,
                    is_white ? 'w' : 'b', is_placing ? 'p' : 'm', half ? 'r' : next_action,
                    std::popcount(white.men), white.in_hand, std::popcount(black.men), black.in_hand,
                    is_white ? due : 0, is_white ? 0 : due, position.quiet_plies(), move_number);
    if (plies_before(move_number, position.turn()) != numbered.plies_played) {
        text += fmt::format(" {}{}", plies_extension, numbered.plies_played);
    }
    return text;
}

Result<NumberedPosition> parse_sanmill_position(std::string_view text, const Settings& settings) {
    if (!has_sanmill_text(settings.board())) {
        return fail(errors::bad_position, "Sanmill's notation has no small board; give the six fields");
    }
    const auto fields = split_sanmill_fields(text);
    if (!fields) {
        return fields.error();
    }
    const auto white = sanmill_force(*fields, Seat::p1, settings);
    const auto black = sanmill_force(*fields, Seat::p2, settings);
    if (!white || !black) {
        return (white ? black : white).error();
    }
    const std::vector<std::int64_t>& numbers = fields->numbers;
    const std::size_t size = numbers.size();
    int captures = 1;
    for (std::size_t index = 4; index < 6 && index + 2 < size; ++index) {
        if (numbers[index] < 0 || numbers[index] > settings.double_mill) {
            return fail(errors::bad_position, "{} captures are due, but under these rules a move takes {}",
                        numbers[index], settings.double_mill == 1 ? "one man" : "two men at most");
        }
        captures = std::max(captures, static_cast<int>(numbers[index]));
    }
    const std::int64_t quiet_plies = size >= 6 ? numbers[size - 2] : 0;
    const std::int64_t move_number = size >= 6 ? numbers[size - 1] : 1;
    if (constexpr int most = std::numeric_limits<int>::max();
        quiet_plies < 0 || quiet_plies > most || move_number < 0 || move_number > most / 2) {
        return fail(errors::bad_position,
                    "Sanmill's position must end in the quiet plies and the move number");
    }
    const NumberedPosition numbered{
        VariantPosition(settings, *white, *black, fields->mover, static_cast<int>(quiet_plies)),
        fields->plies ? *fields->plies : plies_before(move_number, fields->mover)};
    return fields->is_capture_due ? before_capture(numbered, fields->is_placing, captures) : numbered;
}

}  // namespace parlour::merrills
