#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "base/bits.hpp"
#include "base/fixed_list.hpp"
#include "base/hash.hpp"
#include "games/merrills/board.hpp"
#include "games/merrills/move.hpp"
#include "games/merrills/steps.hpp"
#include "games/outcome.hpp"
#include "games/seat.hpp"

namespace parlour::merrills {

enum class Variant : std::uint8_t { standard, no_flying };

inline constexpr int men_per_side = 9;
inline constexpr int fewest_men = 3;

/// One side's men.
struct Force {
    Points men = 0;
    int in_hand = men_per_side;

    constexpr int count() const { return std::popcount(men) + in_hand; }
};

/// A position as a value. Repetition needs the game's history, and is left to the referee and the search.
class Position {
public:
    using Move = merrills::Move;
    /// The board has 32 steps, and each could take any of nine men.
    using Moves = FixedList<Move, 288>;

    /// This many plies without a placement or a capture are a draw.
    static constexpr int quiet_limit = 100;

    explicit constexpr Position(Variant variant = Variant::standard, Force white = {}, Force black = {},
                                Seat turn = Seat::p1, int quiet_plies = 0)
        : sides_(pack(white, variant) | (pack(black, variant) | is_black) << 32), quiet_plies_(quiet_plies) {
        sides_ = turn == Seat::p1 ? sides_ : std::rotl(sides_, 32);
    }

    constexpr Seat turn() const { return (sides_ & is_black) == 0 ? Seat::p1 : Seat::p2; }
    constexpr Variant variant() const {
        return (sides_ & may_fly) != 0 ? Variant::standard : Variant::no_flying;
    }
    constexpr Force mover() const { return unpack(sides_); }
    constexpr Force opponent() const { return unpack(sides_ >> 32); }
    constexpr Force force(Seat seat) const { return seat == turn() ? mover() : opponent(); }
    /// The mover's men in the low half, and the opponent's in the high.
    constexpr PointsPair men() const { return sides_ & spread<PointsPair>(all_points); }
    constexpr Points empty() const { return all_points & ~(mover().men | opponent().men); }
    constexpr int quiet_plies() const { return quiet_plies_; }
    /// Different for any two positions, apart from their quiet plies.
    constexpr std::uint64_t key() const { return mix(sides_); }

    constexpr bool mover_flies() const {
        return (sides_ & (hand_bits | may_fly)) == may_fly && std::popcount(mover().men) == fewest_men;
    }

    /// The men that a mill may take.
    constexpr Points takeable() const {
        const Points men = opponent().men;
        const Points loose = men & ~in_mills(men);
        return loose != 0 ? loose : men;
    }

    constexpr bool mover_is_blocked() const {
        return mover().in_hand == 0 && (neighbours(mover().men) & empty()) == 0 && !mover_flies();
    }

    /// The mover's result, if the men on the board and in hand have decided the game.
    constexpr std::optional<Verdict> verdict() const {
        if (mover().count() < fewest_men) {
            return Verdict::loss;
        }
        if (opponent().count() < fewest_men) {
            return Verdict::win;
        }
        return mover_is_blocked() ? std::optional(Verdict::loss) : std::nullopt;
    }

    /// The mover's result, should the game end here by repetition or at the quiet limit.
    static constexpr Verdict cycle_verdict() { return Verdict::draw; }

    /// In no particular order, and without regard to whether the game is over.
    Moves moves() const { return generate<true>(); }
    Moves captures() const { return generate<false>(); }
    constexpr bool may_capture() const { return mill_points() != 0; }

    /// The points on which the mover can close a mill.
    constexpr Points mill_points() const {
        const ByLine<Points> flanked = flanked_by(mover().men);
        if (mover().in_hand > 0 || mover_flies()) {
            return empty() & flanked.either();
        }
        const ByLine<Points> entered = entered_by(mover().men);
        return empty() & ((flanked.first & entered.first) | (flanked.second & entered.second));
    }

    /// With the other side to move, which no rule allows: it shows what that side threatens.
    constexpr Position passed() const {
        Position next = *this;
        next.sides_ = std::rotl(sides_, 32);
        return next;
    }

    /// Whether `moves` would list a move that was legal in some position.
    constexpr bool allows(Move move) const {
        const auto [men, in_hand] = mover();
        const Points origins = mover_flies() ? men : men & adjacency[index_of(move.to())].neighbours;
        const bool can_start = in_hand > 0 ? move.is_placement() : (origins & only(move.from())) != 0;
        if (!can_start || (empty() & only(move.to())) == 0) {
            return false;
        }
        const bool takes = mills_through(move.to(), men ^ only(move.from())) > 0 && opponent().men != 0;
        return takes ? (takeable() & only(move.taken())) != 0 : !move.is_capture();
    }

    constexpr Position after(Move move) const {
        std::uint64_t sides = sides_ ^ (only(move.from()) | only(move.to()));
        sides ^= std::uint64_t{only(move.taken())} << 32;
        sides -= move.is_placement() ? one_in_hand : 0;
        Position next = *this;
        next.sides_ = std::rotl(sides, 32);
        next.quiet_plies_ = move.is_placement() || move.is_capture() ? 0 : quiet_plies_ + 1;
        return next;
    }

    friend constexpr bool operator==(const Position&, const Position&) = default;

private:
    // Above a side's 24 points come its hand and two flags.
    static constexpr std::uint64_t one_in_hand = 1U << point_count;
    static constexpr std::uint64_t hand_bits = 15 * one_in_hand;
    static constexpr std::uint64_t may_fly = 1U << 28;
    static constexpr std::uint64_t is_black = 1U << 29;

    static constexpr std::uint64_t pack(Force force, Variant variant) {
        return force.men | force.in_hand * one_in_hand | (variant == Variant::standard ? may_fly : 0);
    }

    static constexpr Force unpack(std::uint64_t side) {
        return {static_cast<Points>(side & all_points), static_cast<int>((side & hand_bits) / one_in_hand)};
    }

    template <bool WithQuietMoves>
    Moves generate() const {
        Moves moves;
        // Each bit of `all` stands for the move that `move_at` makes of it.
        const auto add = [&](std::uint64_t all, std::uint64_t closing, auto move_at) {
            const std::uint64_t capturing = opponent().men != 0 ? all & closing : 0;
            for (const int bit : EachBit(capturing)) {
                for (const Point taken : EachBit<Point>(takeable())) {
                    moves.push_back({move_at(bit).from(), move_at(bit).to(), taken});
                }
            }
            for (const int bit : EachBit(WithQuietMoves ? all ^ capturing : 0)) {
                moves.push_back(move_at(bit));
            }
        };
        const auto add_arrivals = [&](Point from) {
            add(empty(), flanked_by(mover().men ^ only(from)).either(),
                [from](int to) { return Move(from, static_cast<Point>(to)); });
        };
        if (mover().in_hand > 0) {
            add_arrivals(Point::none);
        } else if (mover_flies()) {
            for (const Point from : EachBit<Point>(mover().men)) {
                add_arrivals(from);
            }
        } else {
            add(steps_between(mover().men, empty()), closing_steps(mover().men),
                [](int step) { return step_moves[step]; });
        }
        return moves;
    }

    /// The mover's side in the low half, and the opponent's in the high.
    std::uint64_t sides_;
    int quiet_plies_;
};

}  // namespace parlour::merrills
