#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "games/merrills/boards.hpp"
#include "games/merrills/move.hpp"

namespace parlour::merrills {

/// Each point's place in reading order, from 1, on any board. `Point::none` comes first.
inline constexpr auto reading_ranks = [] {
    std::array<std::uint8_t, point_count + 1> ranks{};
    for (std::size_t index = 0; index < reading_order.size(); ++index) {
        ranks[index_of(reading_order[index])] = static_cast<std::uint8_t>(index + 1);
    }
    return ranks;
}();

/// The moves that can close two mills at once, without their captures. A step leaves the line that it runs
/// along, so it must end on a point with three lines; and a side that flies has too few men.
inline constexpr auto double_closers = [] {
    std::array<Move, 64> moves{};
    std::size_t count = 0;
    for (const Point to : reading_order) {
        moves.at(count++) = {Point::none, to};
        for (const Point from :
             EachBit<Point>(board_of(BoardKind::diagonals).neighbours(only(to) & corners))) {
            moves.at(count++) = {from, to};
        }
    }
    return moves;
}();

/// A whole turn in any mill game: a `Move` that may take a second man.
class VariantMove {
public:
    VariantMove() = default;
    constexpr VariantMove(Move move) : bits_(move.code()) {}
    constexpr VariantMove(Point from, Point to, Point taken = Point::none)
        : VariantMove(Move(from, to, taken)) {}
    /// The men may be given in either order.
    constexpr VariantMove(Point from, Point to, Point taken, Point other) : VariantMove(from, to, taken) {
        if (other != Point::none) {
            const bool in_order = reading_ranks[index_of(taken)] <= reading_ranks[index_of(other)];
            bits_ = static_cast<std::uint32_t>(Move(from, to, in_order ? taken : other).code() |
                                               (index_of(in_order ? other : taken) + 1) << 16);
        }
    }
    explicit constexpr VariantMove(std::uint16_t code) : bits_(code) {
        if (code >= double_flag) [[unlikely]] {
            const Move closer = double_closers[code >> 9 & 63];
            const int first = code >> 4 & 31;
            *this = {closer.from(), closer.to(), static_cast<Point>(first),
                     static_cast<Point>((first + (code & 15)) % point_count)};
        }
    }

    constexpr Point to() const { return single().to(); }
    constexpr Point from() const { return single().from(); }
    /// Of two men, this is the first in reading order.
    constexpr Point taken() const { return single().taken(); }
    constexpr Point second_taken() const {
        return takes_two() ? static_cast<Point>((bits_ >> 16) - 1) : Point::none;
    }
    constexpr Points all_taken() const { return only(taken()) | Points{1} << (bits_ >> 16) >> 1; }
    constexpr bool is_placement() const { return single().is_placement(); }
    constexpr bool is_capture() const { return single().is_capture(); }
    constexpr bool takes_two() const { return bits_ > 0xFFFF; }
    /// The placement or step alone.
    constexpr Move arrival() const { return {from(), to()}; }

    /// Of a legal move, in the sixteen bits that the search has. With one capture or none it is `Move`'s
    /// code. With two it is a flag, one of the 64 `double_closers`, a man, and how far round the points the
    /// other is.
    constexpr std::uint16_t code() const { return takes_two() ? double_code() : single().code(); }

    friend constexpr bool operator==(VariantMove, VariantMove) = default;

private:
    static constexpr std::uint16_t double_flag = 0x8000;

    constexpr Move single() const { return Move(static_cast<std::uint16_t>(bits_)); }

    [[gnu::noinline]] constexpr std::uint16_t double_code() const {
        const auto closer =
            static_cast<std::size_t>(std::ranges::find(double_closers, arrival()) - double_closers.begin());
        const std::size_t low = std::min(index_of(taken()), index_of(second_taken()));
        const std::size_t high = std::max(index_of(taken()), index_of(second_taken()));
        const std::size_t gap = high - low;
        const std::size_t men = gap <= point_count / 2 ? low << 4 | gap : high << 4 | (point_count - gap);
        return static_cast<std::uint16_t>(double_flag | closer << 9 | men);
    }

    /// A `Move`'s code, and above it one more than the second man's point.
    std::uint32_t bits_;
};

}  // namespace parlour::merrills
