#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// What the bytes of a Merrills table mean.
namespace parlour::merrills {

/// The mover's, with perfect play. The quiet limit makes a draw of a slow win or loss.
enum class Value : std::int8_t { loss = -2, slow_loss, draw, slow_win, win };

constexpr Value operator-(Value value) {
    return static_cast<Value>(-static_cast<int>(value));
}

constexpr std::string_view name_of(Value value) {
    constexpr std::array<std::string_view, 5> names{"loss", "slow_loss", "draw", "slow_win", "win"};
    return names[static_cast<int>(value) + 2];
}

/// A slot of the moving phase. Only a loss holds its distance: a win's is found by looking a ply ahead.
///
/// A distance is the plies to the next capture or the end. One beyond the quiet limit marks a slow result,
/// and a capture that leads to a slow result counts as one more than the limit.
enum class Code : std::uint8_t { draw, win, slow_win, first_loss };

inline constexpr int longest_distance = 255 - static_cast<int>(Code::first_loss);
/// It leaves room for the distances that mark a slow result.
inline constexpr int longest_quiet_limit = 250;

constexpr Code win_in(int distance, int quiet_limit) {
    return distance <= quiet_limit ? Code::win : Code::slow_win;
}

constexpr Code loss_in(int distance) {
    return static_cast<Code>(static_cast<int>(Code::first_loss) + std::min(distance, longest_distance));
}

constexpr int distance_of_loss(Code code) {
    return static_cast<int>(code) - static_cast<int>(Code::first_loss);
}

constexpr Value value_of(Code code, int quiet_limit) {
    if (code < Code::first_loss) {
        return std::array{Value::draw, Value::win, Value::slow_win}[static_cast<std::size_t>(code)];
    }
    return distance_of_loss(code) <= quiet_limit ? Value::loss : Value::slow_loss;
}

/// The placing phase has only values: digits in base five, the first slot's lowest.
inline constexpr std::size_t values_per_byte = 3;

constexpr std::uint8_t packed(Value first, Value second, Value third) {
    const auto digit = [](Value value) { return static_cast<int>(value) + 2; };
    return static_cast<std::uint8_t>(digit(first) + 5 * digit(second) + 25 * digit(third));
}

inline constexpr auto packed_values = [] {
    std::array<std::array<Value, values_per_byte>, 256> values{};
    for (int byte = 0; byte < 125; ++byte) {
        values[byte] = {static_cast<Value>(byte % 5 - 2), static_cast<Value>(byte / 5 % 5 - 2),
                        static_cast<Value>(byte / 25 - 2)};
    }
    return values;
}();

}  // namespace parlour::merrills
