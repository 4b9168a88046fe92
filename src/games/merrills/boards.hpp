#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "games/merrills/board.hpp"
#include "games/merrills/symmetry.hpp"

// Every board has the rings of board.hpp. The diagonals are spokes through the corners, and the small board
// is the outer two rings alone, so its spokes are too short for a mill.
namespace parlour::merrills {

enum class BoardKind : std::uint8_t { standard, diagonals, small };

/// Where a point is drawn, from the top left.
struct Coordinates {
    int file;
    int row;
};

/// A set of points for each line through a point: the side that reaches it going clockwise, a corner's other
/// side, and the spoke.
template <std::unsigned_integral Set>
struct ByLines {
    Set first;
    Set second;
    Set spoke;

    constexpr Set any() const { return first | second | spoke; }
    constexpr ByLines operator&(const ByLines& other) const {
        return {first & other.first, second & other.second, spoke & other.spoke};
    }
};

/// A board as data.
class Board {
public:
    /// `names` has two letters for each point, and `spokes` are the points from which a line runs inwards.
    constexpr Board(BoardKind kind, std::string_view names, Points spokes)
        : kind_(kind), names_(names), points_((Points{1} << names.size() / 2) - 1), spokes_(spokes) {
        for (const Point point : merrills::reading_order) {
            if ((points_ & only(point)) != 0) {
                add_point(point);
            }
        }
    }

    constexpr BoardKind kind() const { return kind_; }
    constexpr Points points() const { return points_; }
    /// Its points, row by row from the top.
    constexpr std::span<const Point> reading_order() const { return {order_.data(), point_count_}; }
    /// The lines of three, on which mills are made.
    constexpr std::span<const Points> lines() const { return {lines_.data(), line_count_}; }

    /// The number of files, and of rows.
    constexpr int size() const { return name_of(Point{1})[0] - 'a' + 1; }
    constexpr std::string_view name_of(Point point) const { return names_.substr(2 * index_of(point), 2); }
    constexpr Coordinates coordinates_of(Point point) const {
        return {name_of(point)[0] - 'a', size() - (name_of(point)[1] - '0')};
    }

    template <std::unsigned_integral Set>
    constexpr Set inwards(Set set) const {
        return (set & spread<Set>(spokes_)) << 8;
    }

    template <std::unsigned_integral Set>
    constexpr Set outwards(Set set) const {
        return set >> 8 & spread<Set>(spokes_);
    }

    /// The points that are one step from any of these.
    template <std::unsigned_integral Set>
    constexpr Set neighbours(Set set) const {
        return clockwise(set) | anticlockwise(set) | inwards(set) | outwards(set);
    }

    /// The points at which the other two points of a line both hold one of these men. On the small board
    /// that can be a point beyond it.
    template <std::unsigned_integral Set>
    constexpr ByLines<Set> flanked_by(Set men) const {
        const Set behind = clockwise(men);
        const Set ahead = anticlockwise(men);
        const Set from_outside = inwards(men);
        const Set from_inside = outwards(men);
        return {behind & ((clockwise(behind) & spread<Set>(corners)) | (ahead & spread<Set>(midpoints))),
                ahead & anticlockwise(ahead) & spread<Set>(corners),
                (from_outside & (from_inside | from_outside << 8)) | (from_inside & from_inside >> 8)};
    }

    /// The points next to one of these men that stands off the line.
    template <std::unsigned_integral Set>
    constexpr ByLines<Set> entered_by(Set men) const {
        const Set along_spokes = inwards(men) | outwards(men);
        return {(anticlockwise(men) & spread<Set>(corners)) | along_spokes, clockwise(men) | along_spokes,
                clockwise(men) | anticlockwise(men)};
    }

    constexpr Points in_mills(Points men) const { return men & flanked_by(men).any(); }

    constexpr int mill_count(Points men) const {
        const ByLines<Points> flanked = flanked_by(men);
        return (std::popcount(flanked.first & men) + std::popcount(flanked.second & men) +
                std::popcount(flanked.spoke & men)) /
               3;
    }

    /// How many mills a man on `point` makes with these men: 0 to 3.
    constexpr int mills_through(Point point, Points men) const {
        int mills = 0;
        for (const Points partners : partners_[index_of(point)]) {
            mills += static_cast<int>((men & partners) == partners);
        }
        return mills;
    }

    /// A set of points under one of the `symmetry_count` symmetries. Number 0 changes nothing.
    template <std::unsigned_integral Set>
    constexpr Set image_of(Set set, int symmetry) const {
        const Set image = merrills::image_of(set, symmetry);
        // Turned inside out, two rings land on the inner two of three.
        return kind_ == BoardKind::small && (symmetry & 8) != 0 ? image >> 8 : image;
    }

private:
    /// In place of a line that a point lacks: no men can fill it.
    static constexpr Points no_line = ~all_points;

    constexpr void add_point(Point point) {
        const Points spoke = Points{0x010101} << index_of(point) % 8;
        const bool is_corner = (corners & only(point)) != 0;
        const bool has_spoke = (spokes_ & spoke) != 0 && (points_ & spoke) == spoke;
        const ByLine<Points> sides = adjacency[index_of(point)].partners;
        partners_[index_of(point)] = {sides.first, is_corner ? sides.second : no_line,
                                      has_spoke ? spoke ^ only(point) : no_line};
        Points earlier = no_line;
        for (const Point other : reading_order()) {
            earlier |= only(other);
        }
        for (const Points partners : partners_[index_of(point)]) {
            if ((partners & earlier) == 0) {
                lines_[line_count_++] = partners | only(point);
            }
        }
        order_[point_count_++] = point;
    }

    BoardKind kind_;
    std::string_view names_;
    Points points_;
    Points spokes_;
    /// The other two points of each line through a point.
    std::array<std::array<Points, 3>, point_count> partners_{};
    std::array<Point, point_count> order_{};
    std::size_t point_count_ = 0;
    std::array<Points, 20> lines_{};
    std::size_t line_count_ = 0;
};

/// By `BoardKind`.
inline constexpr std::array<Board, 3> boards{{
    {BoardKind::standard, "d7g7g4g1d1a1a4a7d6f6f4f2d2b2b4b6d5e5e4e3d3c3c4c5", 0x5555},
    {BoardKind::diagonals, "d7g7g4g1d1a1a4a7d6f6f4f2d2b2b4b6d5e5e4e3d3c3c4c5", 0xFFFF},
    {BoardKind::small, "c5e5e3e1c1a1a3a5c4d4d3d2c2b2b3b4", 0x0055},
}};

constexpr const Board& board_of(BoardKind kind) {
    return boards[static_cast<std::size_t>(kind)];
}

inline constexpr const Board& standard_board = board_of(BoardKind::standard);

}  // namespace parlour::merrills
