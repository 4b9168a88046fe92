#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "games/merrills/position.hpp"
#include "games/merrills/settings.hpp"
#include "games/merrills/variant_move.hpp"
#include "games/merrills/variant_steps.hpp"

namespace parlour::merrills {

/// A position in any mill game, under any settings. Under the rules that `Position` plays, the two have the
/// same moves, codes and keys.
class VariantPosition {
public:
    using Move = VariantMove;
    /// No position has more moves. The test `no_position_overflows_the_move_list` bounds them for every
    /// arrangement of the mover's men in every variant.
    using Moves = FixedList<Move, 528>;

    explicit constexpr VariantPosition(const Settings& settings = {})
        : VariantPosition(settings, {0, settings.men}, {0, settings.men}) {}

    /// Neither side may have more men than the settings give it.
    constexpr VariantPosition(const Settings& settings, Force white, Force black, Seat turn = Seat::p1,
                              int quiet_plies = 0)
        : sides_(pack(white, settings) | (pack(black, settings) | is_black) << 32),
          quiet_plies_(quiet_plies),
          salt_(salt_of(settings)),
          settings_(settings) {
        sides_ = turn == Seat::p1 ? sides_ : std::rotl(sides_, 32);
    }

    constexpr VariantPosition(const Position& tuned)
        : VariantPosition(Settings::of(tuned.variant()), tuned.force(Seat::p1), tuned.force(Seat::p2),
                          tuned.turn(), tuned.quiet_plies()) {}

    /// The same men under `Position`'s rules, which are this position's only if `settings().are_tuned()`.
    explicit constexpr operator Position() const {
        return Position(settings_.flying ? Variant::standard : Variant::no_flying, force(Seat::p1),
                        force(Seat::p2), turn(), quiet_plies_);
    }

    constexpr const Settings& settings() const { return settings_; }
    constexpr const Board& board() const { return settings_.board(); }
    constexpr Seat turn() const { return (sides_ & is_black) == 0 ? Seat::p1 : Seat::p2; }
    constexpr Force mover() const { return unpack(sides_); }
    constexpr Force opponent() const { return unpack(sides_ >> 32); }
    constexpr Force force(Seat seat) const { return seat == turn() ? mover() : opponent(); }
    /// The mover's men in the low half, and the opponent's in the high.
    constexpr PointsPair men() const { return sides_ & spread<PointsPair>(all_points); }
    constexpr Points empty() const { return board().points() & ~(mover().men | opponent().men); }
    constexpr int quiet_plies() const { return quiet_plies_; }

    /// This many quiet plies are a draw, with the men that are left.
    constexpr int quiet_limit() const {
        const bool is_short =
            settings_.three_limit != 0 && std::min(mover().count(), opponent().count()) == fewest_men;
        return is_short ? std::min(settings_.three_limit, settings_.quiet_limit) : settings_.quiet_limit;
    }

    /// For repetition: the board, the hands and the mover.
    constexpr std::uint64_t key() const { return mix(sides_); }
    /// For the hash table: also the rules, and the steps that are barred.
    constexpr std::uint64_t table_key() const {
        return key() + (std::uint64_t{salt_} << 32 | barred_) * 0xD6E8FEB86659FD93;
    }

    /// The step that `mill_again` forbids the mover, if it forbids one.
    constexpr std::optional<merrills::Move> barred_step() const {
        const auto code = static_cast<std::uint16_t>(barred_);
        return code != 0 ? std::optional(merrills::Move(code)) : std::nullopt;
    }

    /// As if it had been set up, with no last move.
    constexpr VariantPosition unbarred() const {
        VariantPosition next = *this;
        next.barred_ = 0;
        return next;
    }

    constexpr bool mover_flies() const {
        return (sides_ & (hand_bits | may_fly)) == may_fly && std::popcount(mover().men) == fewest_men;
    }

    /// Whether the mover may move a man that is on the board.
    constexpr bool mover_may_step() const { return mover().in_hand == 0 || settings_.steps_while_placing; }

    /// The mover's steps along the lines, whether or not it may step yet.
    constexpr StepSet steps() const {
        const StepSet all = StepSet::between(board(), mover().men, empty());
        if (const auto barred = barred_step()) [[unlikely]] {
            return all.without(StepSet::between(board(), only(barred->from()), only(barred->to())));
        }
        return all;
    }

    /// Those of a side's men that a mill may take.
    constexpr Points takeable_of(Points men) const {
        const Points loose = settings_.from_mills == FromMills::always ? men : men & ~board().in_mills(men);
        return loose != 0 || settings_.from_mills == FromMills::never ? loose : men;
    }

    constexpr Points takeable() const { return takeable_of(opponent().men); }

    constexpr int mills_closed_by(Move move) const {
        return board().mills_through(move.to(), mover().men ^ only(move.from()));
    }

    /// How many men a placement or a step must take.
    constexpr int captures_due(Move move) const {
        const int mills = mills_closed_by(move);
        const Points victims = mills > 0 ? takeable() : 0;
        if (victims == 0) {
            return 0;
        }
        // Whichever man goes first, it makes no difference to whether a second can.
        const bool takes_two =
            mills > 1 && settings_.double_mill > 1 && takeable_of(opponent().men ^ (victims & -victims)) != 0;
        return takes_two ? 2 : 1;
    }

    /// Whether one man may be taken, and then the other.
    constexpr bool may_take_in_turn(Point first, Point second) const {
        return (takeable() & only(first)) != 0 &&
               (takeable_of(opponent().men ^ only(first)) & only(second)) != 0;
    }

    constexpr bool mover_is_blocked() const {
        return mover().in_hand == 0 && steps().destinations() == 0 && !mover_flies();
    }

    /// The mover's result, if the men on the board and in hand have decided the game.
    constexpr std::optional<Verdict> verdict() const {
        if (mover().count() < fewest_men) {
            return Verdict::loss;
        }
        if (opponent().count() < fewest_men) {
            return Verdict::win;
        }
        if (mover_is_blocked()) {
            return settings_.full_board_draws && empty() == 0 ? Verdict::draw : Verdict::loss;
        }
        return std::nullopt;
    }

    /// The mover's result, should the game end here by repetition or at the quiet limit.
    static constexpr Verdict cycle_verdict() { return Verdict::draw; }

    /// In no particular order, and without regard to whether the game is over.
    Moves moves() const { return generate<true>(); }
    Moves captures() const { return generate<false>(); }
    constexpr bool may_capture() const { return mill_points() != 0 && takeable() != 0; }

    /// The points on which the mover can close a mill.
    constexpr Points mill_points() const {
        const ByLines<Points> flanked = board().flanked_by(mover().men);
        if (mover().in_hand > 0 || mover_flies()) {
            return empty() & flanked.any();
        }
        return (steps() & StepSet::closing(flanked)).destinations();
    }

    /// With the other side to move, which no rule allows: it shows what that side threatens.
    constexpr VariantPosition passed() const {
        VariantPosition next = *this;
        next.sides_ = std::rotl(sides_, 32);
        next.barred_ = std::rotl(barred_, 16);
        return next;
    }

    /// Whether `moves` would list a move whose points are on the board.
    constexpr bool allows(Move move) const {
        if (!can_arrive(move)) {
            return false;
        }
        const int due = captures_due(move);
        if (due < 2) {
            return !move.takes_two() &&
                   (due == 0 ? !move.is_capture() : (takeable() & only(move.taken())) != 0);
        }
        return may_take_in_turn(move.taken(), move.second_taken()) ||
               may_take_in_turn(move.second_taken(), move.taken());
    }

    constexpr VariantPosition after(Move move) const {
        std::uint64_t sides = sides_ ^ (only(move.from()) | only(move.to()));
        sides ^= std::uint64_t{move.all_taken()} << 32;
        sides -= move.is_placement() ? one_in_hand : 0;
        VariantPosition next = *this;
        next.sides_ = std::rotl(sides, 32);
        next.quiet_plies_ = move.is_placement() || move.is_capture() ? 0 : quiet_plies_ + 1;
        if (settings_.bars_mill_again) {
            next.bar_steps(move.arrival());
        }
        return next;
    }

    friend constexpr bool operator==(const VariantPosition&, const VariantPosition&) = default;

private:
    // Above a side's 24 points come its hand and two flags, as in `Position`.
    static constexpr std::uint64_t one_in_hand = 1U << point_count;
    static constexpr std::uint64_t hand_bits = 15 * one_in_hand;
    static constexpr std::uint64_t may_fly = 1U << 28;
    static constexpr std::uint64_t is_black = 1U << 29;
    static_assert(most_men * one_in_hand <= hand_bits);

    static constexpr std::uint64_t pack(Force force, const Settings& settings) {
        return force.men | force.in_hand * one_in_hand | (settings.flying ? may_fly : 0);
    }

    static constexpr Force unpack(std::uint64_t side) {
        return {static_cast<Points>(side & all_points), static_cast<int>((side & hand_bits) / one_in_hand)};
    }

    static constexpr std::uint32_t salt_of(const Settings& settings) {
        const auto words = std::bit_cast<std::array<std::uint32_t, 3>>(settings);
        return static_cast<std::uint32_t>(hash_combine(std::uint64_t{words[0]} << 32 | words[1], words[2]));
    }

    constexpr bool can_arrive(Move move) const {
        if ((empty() & only(move.to())) == 0) {
            return false;
        }
        if (move.is_placement()) {
            return mover().in_hand > 0;
        }
        const Points origins =
            mover().men & (mover_flies() ? all_points : board().neighbours(only(move.to())));
        return mover_may_step() && (origins & only(move.from())) != 0 && barred_step() != move.arrival();
    }

    /// Whether a man would step out of one mill and into another.
    constexpr bool swings(merrills::Move step, Points men) const {
        return board().mills_through(step.from(), men) > 0 && (men & only(step.from())) != 0 &&
               board().mills_through(step.to(), men ^ only(step.from())) > 0 &&
               (empty() & only(step.to())) != 0;
    }

    /// Just after a move. A step is kept only while it could be made, so that equal positions share a key.
    constexpr void bar_steps(merrills::Move played) {
        const auto waiting = static_cast<std::uint16_t>(barred_ >> 16);
        barred_ = waiting != 0 && swings(merrills::Move(waiting), mover().men) ? waiting : 0;
        const merrills::Move back(played.to(), played.from());
        if (!played.is_placement() && swings(back, opponent().men)) {
            barred_ |= std::uint32_t{back.code()} << 16;
        }
    }

    /// Each pair once, though it may be open to capture in either order.
    [[gnu::noinline]] void add_double_captures(Moves& moves, merrills::Move arrival) const {
        for (const Point one : EachBit<Point>(takeable())) {
            for (const Point other : EachBit<Point>(takeable_of(opponent().men ^ only(one)))) {
                if (one < other || !may_take_in_turn(other, one)) {
                    moves.push_back({arrival.from(), arrival.to(), one, other});
                }
            }
        }
    }

    void add_captures(Moves& moves, merrills::Move arrival, Points victims) const {
        if (settings_.double_mill > 1 && captures_due(arrival) > 1) [[unlikely]] {
            add_double_captures(moves, arrival);
            return;
        }
        for (const Point taken : EachBit<Point>(victims)) {
            moves.push_back({arrival.from(), arrival.to(), taken});
        }
    }

    template <bool WithQuietMoves>
    Moves generate() const {
        Moves moves;
        // Each bit of `all` stands for the move that `move_at` makes of it.
        const auto add = [&](std::uint64_t all, std::uint64_t closing, auto move_at) {
            const Points victims = (all & closing) != 0 ? takeable() : 0;
            const std::uint64_t capturing = victims != 0 ? all & closing : 0;
            for (const int bit : EachBit(capturing)) {
                add_captures(moves, move_at(bit), victims);
            }
            for (const int bit : EachBit(WithQuietMoves ? all ^ capturing : 0)) {
                moves.push_back(move_at(bit));
            }
        };
        // The bit above the board is `Point::none`, which is where a placement comes from.
        const Points sources = mover_flies() ? mover().men : Points{mover().in_hand > 0} << point_count;
        for (const Point from : EachBit<Point>(sources)) {
            add(empty(), board().flanked_by(mover().men ^ only(from)).any(),
                [from](int to) { return merrills::Move(from, static_cast<Point>(to)); });
        }
        if (mover_may_step() && !mover_flies()) {
            const StepSet all = steps();
            const StepSet closing = StepSet::closing(board().flanked_by(mover().men));
            add(all.round, closing.round, [](int bit) { return steps_by_bit.round[bit]; });
            add(all.across, closing.across, [](int bit) { return steps_by_bit.across[bit]; });
        }
        return moves;
    }

    /// The mover's side in the low half, and the opponent's in the high.
    std::uint64_t sides_;
    int quiet_plies_;
    /// The code of the step that is barred to the mover in the low half, and to the opponent in the high.
    std::uint32_t barred_ = 0;
    std::uint32_t salt_;
    Settings settings_;
};

/// Under one of the board's symmetries, and with no step barred.
constexpr VariantPosition image_of(const VariantPosition& position, int symmetry) {
    const auto image = [&](Seat seat) {
        return Force{position.board().image_of(position.force(seat).men, symmetry),
                     position.force(seat).in_hand};
    };
    return {position.settings(), image(Seat::p1), image(Seat::p2), position.turn(), position.quiet_plies()};
}

}  // namespace parlour::merrills
