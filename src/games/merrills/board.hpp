#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

// The board is three rings of eight points, a byte each, from the outside in. A ring runs clockwise from
// the middle of its top side, so even bits are midpoints, odd bits are corners, and every neighbour is a
// shift away:
//
//      7 -------- 0 -------- 1
//      |  15 ---- 8 ---- 9   |
//      |   |  23 16 17   |   |
//      6  14  22    18  10   2
//      |   |  21 20 19   |   |
//      |  13 --- 12 --- 11   |
//      5 -------- 4 -------- 3
namespace parlour::merrills {

enum class Point : std::uint8_t { none = 24 };

/// A set of points.
using Points = std::uint32_t;
/// Two sets, one in each half, so that one pass of shifts serves both sides.
using PointsPair = std::uint64_t;

inline constexpr int point_count = 24;
inline constexpr Points all_points = 0xFFFFFF;
inline constexpr Points midpoints = 0x555555;
inline constexpr Points corners = 0xAAAAAA;

constexpr std::size_t index_of(Point point) {
    return static_cast<std::size_t>(point);
}

/// The set of one point; empty for `Point::none`.
constexpr Points only(Point point) {
    return (Points{1} << index_of(point)) & all_points;
}

constexpr std::string_view name_of(Point point) {
    constexpr std::string_view names = "d7g7g4g1d1a1a4a7d6f6f4f2d2b2b4b6d5e5e4e3d3c3c4c5";
    return names.substr(2 * index_of(point), 2);
}

/// Row by row from the top, which is the order of the notation.
inline constexpr auto reading_order = [] {
    constexpr std::array<std::uint8_t, point_count> bits{7,  0,  1, 15, 8,  9,  23, 16, 17, 6, 14, 22,
                                                         18, 10, 2, 21, 20, 19, 13, 12, 11, 5, 4,  3};
    std::array<Point, point_count> points{};
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = Point{bits[index]};
    }
    return points;
}();

/// The same points in each half of a set that may be a pair.
template <std::unsigned_integral Set>
constexpr Set spread(Points points) {
    return static_cast<Set>(PointsPair{points} << 32 | points);
}

template <std::unsigned_integral Set>
constexpr Set clockwise(Set set) {
    return (set << 1 & spread<Set>(0xFEFEFE)) | (set >> 7 & spread<Set>(0x010101));
}

template <std::unsigned_integral Set>
constexpr Set anticlockwise(Set set) {
    return (set >> 1 & spread<Set>(0x7F7F7F)) | (set << 7 & spread<Set>(0x808080));
}

template <std::unsigned_integral Set>
constexpr Set inwards(Set set) {
    return (set & spread<Set>(0x005555)) << 8;
}

template <std::unsigned_integral Set>
constexpr Set outwards(Set set) {
    return (set & spread<Set>(0x555500)) >> 8;
}

template <std::unsigned_integral Set>
constexpr Set neighbours(Set set) {
    return clockwise(set) | anticlockwise(set) | inwards(set) | outwards(set);
}

/// Every point lies on two lines. The first is the side of the ring that reaches it going clockwise; the
/// second is a corner's other side, or a midpoint's spoke.
template <std::unsigned_integral Set>
struct ByLine {
    Set first;
    Set second;

    constexpr Set either() const { return first | second; }
};

/// The points at which the other two points of a line both hold one of these men.
template <std::unsigned_integral Set>
constexpr ByLine<Set> flanked_by(Set men) {
    const Set behind = clockwise(men);
    const Set ahead = anticlockwise(men);
    const Set spoke = (men >> 8 & men >> 16 & spread<Set>(0x000055)) |
                      (men << 8 & men >> 8 & spread<Set>(0x005500)) |
                      (men << 8 & men << 16 & spread<Set>(0x550000));
    return {behind & ((clockwise(behind) & spread<Set>(corners)) | (ahead & spread<Set>(midpoints))),
            (ahead & anticlockwise(ahead) & spread<Set>(corners)) | spoke};
}

/// The points next to one of these men that stands off the line.
template <std::unsigned_integral Set>
constexpr ByLine<Set> entered_by(Set men) {
    const Set ahead = anticlockwise(men);
    return {(ahead & spread<Set>(corners)) | inwards(men) | outwards(men),
            clockwise(men) | (ahead & spread<Set>(midpoints))};
}

constexpr Points in_mills(Points men) {
    return men & flanked_by(men).either();
}

struct Adjacency {
    Points neighbours;
    /// The other two points of each line.
    ByLine<Points> partners;
};

inline constexpr auto adjacency = [] {
    std::array<Adjacency, point_count> table{};
    for (const Point point : reading_order) {
        Adjacency& entry = table[index_of(point)];
        entry.neighbours = neighbours(only(point));
        for (const Point other : reading_order) {
            // A point is a partner if the line is no longer flanked without it.
            const ByLine<Points> flanked = flanked_by(all_points ^ only(other));
            entry.partners.first |= (flanked.first & only(point)) == 0 ? only(other) : 0;
            entry.partners.second |= (flanked.second & only(point)) == 0 ? only(other) : 0;
        }
    }
    return table;
}();

/// How many mills a man on `point` makes with these men: 0, 1 or 2.
constexpr int mills_through(Point point, Points men) {
    const ByLine<Points> partners = adjacency[index_of(point)].partners;
    return static_cast<int>((men & partners.first) == partners.first) +
           static_cast<int>((men & partners.second) == partners.second);
}

}  // namespace parlour::merrills
