#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <type_traits>
#include <variant>

// A small network in integers. A position picks a few rows of the first layer, which are summed; the sums are
// clipped and multiplied in pairs; and a head, chosen by the phase of the game, turns the products into a
// score through one hidden layer.
namespace parlour::nets {

inline constexpr std::size_t hidden_units = 16;

// The integer that stands for 1 at each stage.
inline constexpr int sum_unit = 64;
inline constexpr int product_unit = 128;
inline constexpr int weight_unit = 64;
inline constexpr int hidden_unit = product_unit * weight_unit;
inline constexpr int output_unit = 4;
/// Takes the product of two sums to `product_unit`.
inline constexpr int product_shift = 5;
inline constexpr int hidden_ceiling = 4 * hidden_unit - 1;
/// Within this, the last sum fits in 32 bits.
inline constexpr int largest_output_weight = 1000 * output_unit;

struct Shape {
    /// The rows of the first layer, and how many of them a position picks.
    std::size_t rows;
    std::size_t picks;
    /// A multiple of 128.
    std::size_t width;
    std::size_t heads;
    /// The score, and for a search that prunes by it, how far it is likely to be off.
    std::size_t outputs = 1;
    /// Linear functions of the products, which are fitted once the rest has been trained.
    std::size_t readouts = 0;

    constexpr std::size_t products() const { return width / 2; }
};

template <Shape Size>
using Outputs = std::array<int, Size.outputs>;

/// What the first layer makes of a position, in `product_unit`s.
template <Shape Size>
struct alignas(64) Products {
    std::array<std::uint8_t, Size.products()> lanes;

    std::int32_t four(std::size_t group) const {
        std::int32_t bytes = 0;
        std::memcpy(&bytes, &lanes[4 * group], sizeof bytes);
        return bytes;
    }
};

template <Shape Size>
struct Readout {
    static constexpr int weight_unit = 256;
    static constexpr int unit = product_unit * weight_unit;

    std::array<std::int8_t, Size.products()> weights;
    std::int32_t bias;

    /// In `unit`s.
    constexpr std::int64_t of(const Products<Size>& products) const {
        return std::int64_t{bias} +
               std::inner_product(products.lanes.begin(), products.lanes.end(), weights.begin(), 0);
    }
};

/// What a network is shown of a position.
template <Shape Size>
struct Inputs {
    std::array<std::uint16_t, Size.picks> rows;
    std::size_t head;
    /// A plain count of material. The network learns what to add to it.
    int material;

    /// From the last, since the first rows of a board take longest to work out.
    constexpr std::size_t row_in_turn(std::size_t turn) const { return rows[Size.picks - 1 - turn]; }

    /// From the last layer's sums.
    constexpr Outputs<Size> outputs(Outputs<Size> sums) const {
        for (int& sum : sums) {
            sum /= hidden_unit * output_unit;
        }
        sums[0] += material;
        return sums;
    }
};

/// A row's two weights for one product, a byte each, since reading the rows is most of a network's cost.
/// Vector code sums them as one 16-bit word, and the high bytes apart. The difference is the low bytes' sum.
struct WeightPair {
    static constexpr int left_offset = 128;

    std::int16_t word = left_offset;

    static constexpr WeightPair of(int left, int right) {
        return {static_cast<std::int16_t>(256 * right + left + left_offset)};
    }
    constexpr int left() const { return (word & 0xFF) - left_offset; }
    constexpr int right() const { return word >> 8; }
};

/// A network's file is these bytes as they stand.
template <Shape Size>
struct alignas(64) Network {
    static_assert(std::endian::native == std::endian::little && Size.width % 128 == 0);

    /// Where a sum of `WeightPair`s starts, so that their offsets cancel.
    static constexpr auto first_sum = static_cast<std::int16_t>(-WeightPair::left_offset * int{Size.picks});

    struct alignas(64) Head {
        /// Four products at a time, which is what one instruction multiplies. No weight is -128.
        std::array<std::array<std::array<std::int8_t, 4>, hidden_units>, Size.products() / 4> weights;
        std::array<std::int32_t, hidden_units> biases;
        std::array<std::array<std::int32_t, hidden_units>, Size.outputs> output_weights;
    };

    std::array<std::array<WeightPair, Size.products()>, Size.rows> rows;
    std::array<Head, Size.heads> heads;
    [[no_unique_address]] std::conditional_t<Size.readouts == 0, std::monostate,
                                             std::array<Readout<Size>, Size.readouts>>
        readouts;
};

}  // namespace parlour::nets
