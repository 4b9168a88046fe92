#pragma once

#include <cstddef>
#include <optional>

#include "games/merrills/variant_position.hpp"
#include "tables/binomial.hpp"
#include "tables/merrills/orbits.hpp"
#include "tables/merrills/value.hpp"

namespace parlour::merrills {

/// The positions with the same numbers of men, which have one table. It has a row for each class of the
/// opponent's men, and in each row a slot for each set of the mover's.
struct Sector {
    /// On the board.
    int mover;
    int opponent;
    /// In both hands. The mover holds half, and any odd one.
    int in_hand = 0;
    Settings settings;

    /// None when a side has too few men, or with hands that have no table.
    static constexpr std::optional<Sector> of(const Settings& settings, Force own, Force other) {
        const Sector sector{std::popcount(own.men), std::popcount(other.men), own.in_hand + other.in_hand,
                            settings};
        return sector.exists() && sector.mover_hand() == own.in_hand ? std::optional(sector) : std::nullopt;
    }

    constexpr const Board& board() const { return settings.board(); }
    constexpr int mover_hand() const { return (in_hand + 1) / 2; }
    constexpr int opponent_hand() const { return in_hand / 2; }
    constexpr bool is_placing() const { return in_hand > 0; }

    /// Where a side may step while it has men in hand, only the moving phase has tables.
    constexpr bool exists() const {
        const auto is_in_play = [this](int men) { return men >= fewest_men && men <= settings.men; };
        return opponent >= 0 && mover >= 0 && is_in_play(mover + mover_hand()) &&
               is_in_play(opponent + opponent_hand()) && !(is_placing() && settings.steps_while_placing);
    }

    constexpr Sector after_move(int men_taken) const {
        const int placed = is_placing() ? 1 : 0;
        return {opponent - men_taken, mover + placed, in_hand - placed, settings};
    }

    /// False if no game has a position here in which the sides have so many mills. While men are placed they
    /// stand still, so the mills must account for the men that are gone. No move leads from true to false.
    constexpr bool may_arise_with(int own_mills, int other_mills) const {
        const int lines_per_point = settings.board_kind == BoardKind::diagonals ? 3 : 2;
        const auto fits = [&](int mills, int men_taken, int men_lost) {
            const bool each_took =
                mills <= lines_per_point * men_taken || settings.from_mills == FromMills::never;
            return each_took && men_taken <= mills + lines_per_point * men_lost;
        };
        const int by_mover = settings.men - opponent - opponent_hand();
        const int by_opponent = settings.men - mover - mover_hand();
        // The mill that took last is still whole.
        return !is_placing() ||
               (fits(own_mills, by_mover, by_opponent) && fits(other_mills, by_opponent, by_mover) &&
                (by_mover + by_opponent == 0 || own_mills + other_mills > 0));
    }

    constexpr bool may_arise(Points own, Points others) const {
        return may_arise_with(board().mill_count(own), board().mill_count(others));
    }
    constexpr bool may_arise(const VariantPosition& position) const {
        return may_arise(position.mover().men, position.opponent().men);
    }

    /// It depends only on the numbers of men, and the count of quiet plies starts again when they change.
    constexpr int quiet_limit() const {
        return VariantPosition(settings, {0, mover + mover_hand()}, {0, opponent + opponent_hand()})
            .quiet_limit();
    }

    /// The points that the opponent's men leave.
    constexpr int free_points() const { return static_cast<int>(board().reading_order().size()) - opponent; }
    constexpr std::size_t rows() const { return Orbits::count(board(), opponent); }
    constexpr std::size_t row_length() const { return tables::binomials[mover][free_points()]; }
    constexpr std::size_t slots() const { return rows() * row_length(); }
    constexpr std::size_t bytes() const { return offset_of(slots() - 1) + 1; }
    constexpr std::size_t number() const {
        return (in_hand * (most_men + 1) + mover) * (most_men + 1) + opponent;
    }

    constexpr std::size_t offset_of(std::size_t slot) const {
        return is_placing() ? slot / values_per_byte : slot;
    }
    /// From the byte at its offset.
    constexpr Value value_in(std::uint8_t byte, std::size_t slot) const {
        return is_placing() ? packed_values[byte][slot % values_per_byte]
                            : value_of(Code{byte}, quiet_limit());
    }

    /// The classes that its rows stand for.
    const Orbits& orbits() const { return Orbits::of(board(), opponent); }
    std::size_t slot_of(Points own, Points others) const;
    VariantPosition position_at(std::size_t slot) const;

    friend constexpr bool operator==(Sector, Sector) = default;
};

}  // namespace parlour::merrills
