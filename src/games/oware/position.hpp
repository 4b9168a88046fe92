#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/bits.hpp"
#include "base/fixed_list.hpp"
#include "base/hash.hpp"
#include "games/outcome.hpp"
#include "games/oware/lanes.hpp"
#include "games/oware/sowing.hpp"
#include "games/seat.hpp"

namespace parlour::oware {

enum class Variant : std::uint8_t { abapa, awari };

/// What a move does that would take all the other side's seeds: nothing, it is not allowed, or it takes them.
enum class GrandSlam : std::uint8_t { is_void, is_illegal, captures };
/// Who gets the seeds on the board when a cycle ends the game.
enum class CycleSeeds : std::uint8_t { own, nobody };

/// The rules that a position carries.
struct Settings {
    constexpr Settings(Variant variant = Variant::abapa)
        : grand_slam(variant == Variant::abapa ? GrandSlam::is_void : GrandSlam::is_illegal) {}
    constexpr Settings(GrandSlam slam, CycleSeeds seeds) : grand_slam(slam), cycle(seeds) {}

    GrandSlam grand_slam;
    CycleSeeds cycle = CycleSeeds::own;
};

/// The house to sow from: 0 to 5 in the mover's row.
class Move {
public:
    Move() = default;
    explicit constexpr Move(std::uint16_t code) : code_(code) {}
    static constexpr Move from_house(int house) { return Move(static_cast<std::uint16_t>(house + 1)); }

    constexpr int house() const { return code_ - 1; }
    /// Never 0 for a legal move.
    constexpr std::uint16_t code() const { return code_; }

    friend constexpr bool operator==(Move, Move) = default;

private:
    std::uint16_t code_;
};

/// One side's seeds.
struct Row {
    std::array<int, houses_per_row> houses{4, 4, 4, 4, 4, 4};
    int store = 0;
};

/// A position as a value. Repetition needs the game's history, and is left to the referee and the search.
template <typename Cpu>
class BasicPosition {
public:
    using Move = oware::Move;
    using Moves = FixedList<Move, houses_per_row>;
    using Board = Lanes<Cpu>;

    /// This many plies without a capture end the game.
    static constexpr int quiet_limit = 500;

    explicit BasicPosition(Settings settings = {}, const Row& south = {}, const Row& north = {},
                           Seat turn = Seat::p1, int quiet_plies = 0)
        : board_({pack(south, settings), pack(north, settings) | is_north}), quiet_plies_(quiet_plies) {
        board_ = turn == Seat::p1 ? board_ : board_.swapped();
    }

    BasicPosition(const Halves& board, int quiet_plies) : board_(board), quiet_plies_(quiet_plies) {}

    template <typename OtherCpu>
    explicit BasicPosition(const BasicPosition<OtherCpu>& other)
        : BasicPosition(other.board().halves(), other.quiet_plies()) {}

    /// South to move, with these houses and nothing in the stores.
    BasicPosition(Variant variant, const Halves& houses)
        : board_({houses.low | pack({.houses = {}}, variant),
                  houses.high | pack({.houses = {}}, variant) | is_north}),
          quiet_plies_(0) {}

    Seat turn() const { return (near() & is_north) == 0 ? Seat::p1 : Seat::p2; }
    /// Whose rule of feeding holds. `GrandSlam::captures` feeds as Abapa does.
    Variant variant() const { return (near() & is_awari) == 0 ? Variant::abapa : Variant::awari; }
    bool voids_grand_slam() const { return (near() & (is_awari | slam_captures)) == 0; }
    Board board() const { return board_; }
    int quiet_plies() const { return quiet_plies_; }
    int mover_store() const { return lane(near(), store_lane); }
    int opponent_store() const { return lane(far(), store_lane); }
    int seeds_in(Move move) const { return lane(near(), move.house()); }

    std::uint64_t key() const {
        std::uint64_t key = 0;
        hash(near(), far(), key);
        return key;
    }

    /// The key of a board's halves, or the keys of vectors of them.
    template <typename Words>
    [[gnu::always_inline]] static void hash(const Words& near, const Words& far, Words& key) {
        const Words spread = far * golden_ratio;
        key = near ^ (spread << 29 | spread >> 35);
        mix_in_place(key);
    }

    Row row(Seat seat) const {
        const std::uint64_t half = seat == turn() ? near() : far();
        Row row{.store = lane(half, store_lane)};
        for (int house = 0; house < houses_per_row; ++house) {
            row.houses[house] = lane(half, house);
        }
        return row;
    }

    /// The board without its stores.
    Halves houses() const { return (board_ & Board({whole_row, whole_row})).halves(); }
    int seeds_in_play() const { return static_cast<int>(row_totals().low + row_totals().high); }

    /// The seeds in the mover's row (`low`) and in the opponent's (`high`).
    Halves row_totals() const { return (board_ & Board({whole_row, whole_row})).sums(); }

    /// The mover's result, if a store has decided the game or there is no legal move.
    std::optional<Verdict> verdict() const {
        constexpr int half_the_seeds = total_seeds / 2;
        const bool store_decides = mover_store() > half_the_seeds || opponent_store() > half_the_seeds;
        const bool is_stuck = (near() & whole_row) == 0 || ((far() & whole_row) == 0 && legal_set() == 0);
        return store_decides || is_stuck ? std::optional(swept_verdict()) : std::nullopt;
    }

    /// The mover's result once each side has taken the seeds in its own row.
    Verdict swept_verdict() const {
        return verdict_by(static_cast<int>(row_totals().low) + mover_store() - total_seeds / 2);
    }

    bool cycle_sweeps() const { return (near() & cycle_takes_nothing) == 0; }
    Verdict cycle_verdict() const {
        return cycle_sweeps() ? swept_verdict() : verdict_by(mover_store() - opponent_store());
    }

    /// From left to right, and without regard to whether the game is over.
    Moves moves() const {
        Moves moves;
        for (const int house : EachBit(legal_set())) {
            moves.push_back(Move::from_house(house));
        }
        return moves;
    }

    Moves captures() const {
        Moves moves;
        for (const int house : EachBit(legal_set() & threatening_set())) {
            if (sow(Move::from_house(house)).captured != 0) {
                moves.push_back(Move::from_house(house));
            }
        }
        return moves;
    }

    bool may_capture() const { return threatening_set() != 0; }
    bool allows(Move move) const { return (legal_set() >> move.house() & 1) != 0; }

    LaneSet legal_set() const {
        const LaneSet occupied = board_.above(0) & row_lanes;
        const bool is_abapa = variant() == Variant::abapa;
        const bool opponent_has_seeds = (far() & whole_row) != 0;
        if (is_abapa && opponent_has_seeds) {
            return occupied;
        }
        LaneSet leave_seeds = 0;
        for (const int house : EachBit(occupied)) {
            const Move move = Move::from_house(house);
            const bool feeds = opponent_has_seeds || house + seeds_in(move) >= houses_per_row;
            leave_seeds |= feeds && (is_abapa || !sow(move).is_grand_slam) ? 1U << house : 0;
        }
        return is_abapa || leave_seeds != 0 ? leave_seeds : occupied;
    }

    /// The houses that might capture: those whose last seed would fall on a one or a two across the board,
    /// and those that sow a whole lap.
    LaneSet threatening_set() const {
        constexpr int lap = 2 * houses_per_row - 1;
        // A house's number and its seeds give the house of its last seed, two lanes short of the far row's.
        constexpr std::uint64_t lane_offsets = 0x070605040302;
        const Board targets = (board_ & Board({0, whole_row})).picked(board_ + Board({lane_offsets, 0}));
        return ((targets.above(0) & ~targets.above(2)) | board_.above(lap)) & row_lanes;
    }

    /// The board when the last seed has dropped, and the opponent's houses that are then emptied.
    struct Sown {
        Board board;
        LaneSet captured;
        /// The run of twos and threes holds all the opponent's seeds.
        bool is_grand_slam;

        int gain() const { return static_cast<int>((board & Board({0, house_masks[captured]})).sums().high); }
    };

    /// The search has the same rule for vectors, in players/oware/children.hpp.
    Sown sow(Move move) const {
        const Sowing& sowing = sowings[move.house()][seeds_in(move)];
        const Board board = board_.without(Board(lifted_houses[move.house()])) + Board(sowing.seeds);
        const LaneSet twos_and_threes = (board.above(1) & ~board.above(3)) >> far_row;
        // The run goes back from the last seed to just after the nearest house that is neither.
        const LaneSet run = sowing.reach & houses_after[sowing.reach & ~twos_and_threes];
        const bool is_grand_slam = run == (board.above(0) >> far_row & row_lanes) && run != 0;
        return {board, is_grand_slam && voids_grand_slam() ? 0 : run, is_grand_slam};
    }

    BasicPosition after(Move move) const {
        const Sown sown = sow(move);
        BasicPosition next(sown.board.swapped().halves(), quiet_plies_ + 1);
        if (sown.captured != 0) {
            const Board stored({0, static_cast<std::uint64_t>(sown.gain()) << (8 * store_lane)});
            next.board_ = next.board_.without(Board({house_masks[sown.captured], 0})) + stored;
            next.quiet_plies_ = 0;
        }
        return next;
    }

    friend bool operator==(const BasicPosition& left, const BasicPosition& right) {
        return left.board_.halves() == right.board_.halves() && left.quiet_plies_ == right.quiet_plies_;
    }

private:
    static constexpr std::uint64_t whole_row = house_masks[row_lanes];
    static constexpr std::uint64_t is_north = std::uint64_t{1} << (8 * flags_lane);
    static constexpr std::uint64_t is_awari = is_north << 1;
    static constexpr std::uint64_t slam_captures = is_north << 2;
    static constexpr std::uint64_t cycle_takes_nothing = is_north << 3;

    static constexpr Verdict verdict_by(int margin) {
        return static_cast<Verdict>(static_cast<int>(margin > 0) - static_cast<int>(margin < 0));
    }

    static constexpr int lane(std::uint64_t half, int index) {
        return static_cast<int>(half >> (8 * index) & 0xFF);
    }

    static constexpr std::uint64_t pack(const Row& row, Settings settings) {
        Halves packed{(settings.grand_slam == GrandSlam::is_illegal ? is_awari : 0) |
                          (settings.grand_slam == GrandSlam::captures ? slam_captures : 0) |
                          (settings.cycle == CycleSeeds::nobody ? cycle_takes_nothing : 0),
                      0};
        for (int house = 0; house < houses_per_row; ++house) {
            packed.add(house, row.houses[house]);
        }
        packed.add(store_lane, row.store);
        return packed.low;
    }

    std::uint64_t near() const { return board_.halves().low; }
    std::uint64_t far() const { return board_.halves().high; }

    Board board_;
    int quiet_plies_;
};

using Position = BasicPosition<portable::Cpu>;

}  // namespace parlour::oware
