#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/merrills/position.hpp"
#include "tables/binomial.hpp"
#include "tables/merrills/orbits.hpp"
#include "tables/merrills/value.hpp"
#include "tables/tablebase.hpp"

namespace parlour::merrills {

/// The positions with the same numbers of men, which have one table. It has a row for each class of the
/// opponent's men, and in each row a slot for each set of the mover's.
struct Sector {
    /// On the board.
    int mover;
    int opponent;
    /// In both hands. The mover holds half, and any odd one.
    int in_hand = 0;

    /// None under other rules, when a side has too few men, or with hands that no game leads to.
    static constexpr std::optional<Sector> of(const Position& position) {
        const Force own = position.mover();
        const Force other = position.opponent();
        const Sector sector{std::popcount(own.men), std::popcount(other.men), own.in_hand + other.in_hand};
        const bool has_table =
            position.variant() == Variant::standard && sector.exists() && sector.mover_hand() == own.in_hand;
        return has_table ? std::optional(sector) : std::nullopt;
    }

    /// Each comes after those that its moves lead to, except that M-O and O-M lead to each other.
    static std::vector<Sector> all();

    constexpr int mover_hand() const { return (in_hand + 1) / 2; }
    constexpr int opponent_hand() const { return in_hand / 2; }
    constexpr bool is_placing() const { return in_hand > 0; }

    constexpr bool exists() const {
        const auto is_in_play = [](int men) { return men >= fewest_men && men <= men_per_side; };
        return opponent >= 0 && mover >= 0 && is_in_play(mover + mover_hand()) &&
               is_in_play(opponent + opponent_hand());
    }

    constexpr Sector after_move(bool captures) const {
        const int placed = is_placing() ? 1 : 0;
        return {opponent - (captures ? 1 : 0), mover + placed, in_hand - placed};
    }

    constexpr std::size_t rows() const { return Orbits::counts[opponent]; }
    constexpr std::size_t row_length() const { return tables::binomials[mover][point_count - opponent]; }
    constexpr std::size_t slots() const { return rows() * row_length(); }
    constexpr std::size_t number() const { return (in_hand * 10 + mover) * 10 + opponent; }

    constexpr std::size_t offset_of(std::size_t slot) const {
        return is_placing() ? slot / values_per_byte : slot;
    }
    /// From the byte at its offset.
    constexpr Value value_in(std::uint8_t byte, std::size_t slot) const {
        return is_placing() ? packed_values[byte][slot % values_per_byte] : value_of(Code{byte});
    }

    tables::TableSpec spec() const;
    std::size_t slot_of(const Position& position) const;
    Position position_at(std::size_t slot) const;

    friend constexpr bool operator==(Sector, Sector) = default;
};

tables::Catalogue table_catalogue();

}  // namespace parlour::merrills
