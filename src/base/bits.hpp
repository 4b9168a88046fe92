#pragma once

#include <bit>
#include <cstdint>
#include <iterator>

namespace parlour {

/// The set bits of a mask, lowest first: `for (const House house : EachBit<House>(mask))`.
template <typename Index = int>
class EachBit {
public:
    explicit constexpr EachBit(std::uint64_t mask) : rest_(mask) {}

    constexpr EachBit begin() const { return *this; }
    static constexpr std::default_sentinel_t end() { return {}; }

    constexpr Index operator*() const { return static_cast<Index>(std::countr_zero(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_ == 0; }

private:
    std::uint64_t rest_;
};

}  // namespace parlour
