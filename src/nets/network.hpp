#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

// A small network in integers. A position picks a few rows of the first layer, which are summed; the two
// halves of the sum are clipped and multiplied together; and a head, chosen by the phase of the game, turns
// the products into a score through one hidden layer.
namespace parlour::nets {

struct Shape {
    /// The rows of the first layer, and how many of them a position picks.
    std::size_t rows;
    std::size_t picks;
    /// A multiple of 128.
    std::size_t width;
    std::size_t heads;

    constexpr std::size_t products() const { return width / 2; }
};

inline constexpr std::size_t hidden_units = 16;

// The integer that stands for 1 at each stage.
inline constexpr int sum_unit = 1020;
inline constexpr int product_unit = 127;
inline constexpr int weight_unit = 64;
inline constexpr int hidden_unit = product_unit * weight_unit;
inline constexpr int output_unit = 4;

/// Takes the product of two sums to `product_unit`.
inline constexpr int product_shift = 13;
inline constexpr int hidden_ceiling = 4 * hidden_unit;
/// Within this, the last sum fits in 32 bits.
inline constexpr int largest_output_weight = 1000 * output_unit;

/// What a network is shown of a position.
template <Shape Size>
struct Inputs {
    std::array<std::uint16_t, Size.picks> rows;
    std::size_t head;
    /// A plain count of material. The network learns what to add to it.
    int material;

    /// From the last layer's sum.
    constexpr int score(int output) const { return material + output / (hidden_unit * output_unit); }
};

/// A network's file is these bytes as they stand.
template <Shape Size>
struct alignas(64) Network {
    static_assert(std::endian::native == std::endian::little && Size.width % 128 == 0);

    struct alignas(64) Head {
        /// Four products at a time, which is what one instruction multiplies.
        std::array<std::array<std::array<std::int8_t, 4>, hidden_units>, Size.products() / 4> weights;
        std::array<std::int32_t, hidden_units> biases;
        std::array<std::int32_t, hidden_units> output_weights;
    };

    std::array<std::array<std::int16_t, Size.width>, Size.rows> rows;
    std::array<Head, Size.heads> heads;
};

}  // namespace parlour::nets
