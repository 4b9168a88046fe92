#pragma once

#include <cstdint>

#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// `recent` and `newest` differ in colour alone, as do `settled` and `idle`.
enum class TileMark : std::uint8_t { settled, idle, recent, newest, candidate };

enum class Pose : std::uint8_t { lying, standing, compact };

inline constexpr int tile_length = 9;
inline constexpr int tile_breadth = 5;

/// `first` is the face on the left, or on top. A mark never changes the size.
Picture draw_tile(int first, int second, Pose pose, TileMark mark, const Look& look);

}  // namespace parlour::terminal
