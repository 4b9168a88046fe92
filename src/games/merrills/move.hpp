#pragma once

#include <cstdint>

#include "games/merrills/board.hpp"

namespace parlour::merrills {

/// A whole turn, in fifteen bits. `from` is none for a placement, and `taken` when no man is.
class Move {
public:
    Move() = default;
    constexpr Move(Point from, Point to, Point taken = Point::none)
        : code_(static_cast<std::uint16_t>(index_of(to) | index_of(from) << 5 | index_of(taken) << 10)) {}
    explicit constexpr Move(std::uint16_t code) : code_(code) {}

    constexpr Point to() const { return static_cast<Point>(code_ & 31); }
    constexpr Point from() const { return static_cast<Point>(code_ >> 5 & 31); }
    constexpr Point taken() const { return static_cast<Point>(code_ >> 10); }
    constexpr bool is_placement() const { return from() == Point::none; }
    constexpr bool is_capture() const { return taken() != Point::none; }
    /// Never 0 for a legal move.
    constexpr std::uint16_t code() const { return code_; }

    friend constexpr bool operator==(Move, Move) = default;

private:
    std::uint16_t code_;
};

}  // namespace parlour::merrills
