#include "tools/solve/oware/retrograde.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

#include "tools/solve/core/sharing.hpp"

// Retrograde analysis, with the largest gains and losses settled first. Once no unsettled board can gain more
// than a threshold, a board that can reach the threshold is worth exactly that. A board whose moves are all
// known is worth its best. Those that are left at the end can be played for ever, and are worth 0.
namespace parlour::oware {
namespace {

struct alignas(2) Tally {
    /// The best that is known so far.
    std::int8_t gain;
    /// The quiet moves whose worth is not known.
    std::uint8_t moves;

    static constexpr std::uint8_t settled = 0xFF;

    bool is_ready(int threshold) const { return moves == 0 || (gain >= threshold && moves != settled); }
};

struct BoardGain {
    Halves houses;
    std::uint32_t slot;
    int gain;
};

template <typename Cpu>
class Retrograde {
public:
    Retrograde(Layer layer, const std::vector<Pages>& fewer, std::span<Tally> tallies)
        : layer_(layer), fewer_(fewer), tallies_(tallies) {}

    /// Counts each board's quiet moves, and looks its captures up.
    void open(solve::Range slots) const {
        struct Capture {
            const std::int8_t* reply;
            std::uint32_t slot;
            int seeds;
        };
        std::vector<Capture> captures;
        Halves houses = layer_.houses_at(slots.first);
        for (std::size_t slot = slots.first; slot < slots.end; ++slot, houses = Layer::next_houses(houses)) {
            const Position position(layer_.variant, houses);
            if (position.verdict()) {
                tallies_[slot] = {static_cast<std::int8_t>(gain_by_sweep(position)), 0};
                continue;
            }
            Tally tally{static_cast<std::int8_t>(-layer_.seeds), 0};
            for (const Move move : position.moves()) {
                if (position.sow(move).captured == 0) {
                    ++tally.moves;
                    continue;
                }
                const Position next = position.after(move);
                const int seeds = next.opponent_store();
                captures.push_back({&fewer_[layer_.seeds - seeds]
                                         .template as<const std::int8_t>()[Layer::slot_of(next.houses())],
                                    static_cast<std::uint32_t>(slot), seeds});
            }
            tallies_[slot] = tally;
        }
        // Looked up in a loop of their own, so that the cache misses overlap.
        for (const auto [reply, slot, seeds] : captures) {
            tallies_[slot].gain = std::max(tallies_[slot].gain, static_cast<std::int8_t>(seeds - *reply));
        }
    }

    /// Settles those of these boards that are ready, and then every predecessor that this decides.
    void settle(solve::Range slots, int threshold) const {
        constexpr std::size_t batch_size = 64;
        std::vector<BoardGain> settled;
        std::vector<BoardGain> predecessors;
        for (std::size_t slot = slots.first; slot < slots.end || !settled.empty();) {
            for (; slot < slots.end && settled.size() < batch_size; ++slot) {
                if (std::atomic_ref(tallies_[slot]).load(std::memory_order_relaxed).is_ready(threshold)) {
                    revise({layer_.houses_at(slot), static_cast<std::uint32_t>(slot), -layer_.seeds}, 0,
                           threshold, settled);
                }
            }
            predecessors.clear();
            for (std::size_t count = 0; count < batch_size && !settled.empty(); ++count) {
                add_predecessors(settled.back(), predecessors);
                settled.pop_back();
            }
            for (const BoardGain& predecessor : predecessors) {
                revise(predecessor, 1, threshold, settled);
            }
        }
    }

private:
    using Position = BasicPosition<Cpu>;

    /// Offers a board a gain, which accounts for that many of its moves. The one thread that settles the
    /// board adds it to its own list.
    void revise(const BoardGain& board, int moves, int threshold, std::vector<BoardGain>& settled) const {
        const std::atomic_ref shared(tallies_[board.slot]);
        Tally old = shared.load(std::memory_order_relaxed);
        while (old.moves != Tally::settled) {
            Tally tally{std::max(old.gain, static_cast<std::int8_t>(board.gain)),
                        static_cast<std::uint8_t>(old.moves - moves)};
            tally.moves = tally.is_ready(threshold) ? Tally::settled : tally.moves;
            if (shared.compare_exchange_weak(old, tally, std::memory_order_relaxed)) {
                if (tally.moves == Tally::settled) {
                    settled.push_back({board.houses, board.slot, tally.gain});
                }
                return;
            }
        }
    }

    /// The boards from which a quiet move leads to this one. Any empty house may have been sown from: it
    /// takes back one seed after another, until the next would come from an empty house.
    void add_predecessors(const BoardGain& board, std::vector<BoardGain>& predecessors) const {
        constexpr std::uint64_t borrowed = 0x8080808080808080;
        const Halves sown{board.houses.high, board.houses.low};
        for (const int house : EachBit(~Lanes<Cpu>(sown).above(0) & row_lanes)) {
            const Move move = Move::from_house(house);
            for (int seeds = 1;; ++seeds) {
                const Halves& dropped = sowings[house][seeds].seeds;
                Halves houses{sown.low - dropped.low, sown.high - dropped.high};
                if (((houses.low | houses.high) & borrowed) != 0) {
                    break;
                }
                houses.add(house, seeds);
                const Position predecessor(layer_.variant, houses);
                if (predecessor.sow(move).captured == 0 && predecessor.allows(move)) {
                    const std::size_t slot = Layer::slot_of(houses);
                    __builtin_prefetch(&tallies_[slot], 1);
                    predecessors.push_back({houses, static_cast<std::uint32_t>(slot), -board.gain});
                }
            }
        }
    }

    Layer layer_;
    /// The tables of fewer seeds, by their number of seeds.
    const std::vector<Pages>& fewer_;
    std::span<Tally> tallies_;
};

}  // namespace

Result<void> solve_layer(Layer layer, const solve::Workspace& workspace) {
    constexpr std::size_t slots_per_job = 1 << 16;
    std::vector<Pages> fewer;
    // A capture takes at least two seeds.
    for (int seeds = 0; seeds <= layer.seeds - 2; ++seeds) {
        auto pages = workspace.load(Layer{layer.variant, seeds}.spec());
        if (!pages) {
            return pages.error();
        }
        fewer.push_back(*std::move(pages));
    }
    const Pages pages = solve::allocate(layer.slots() * sizeof(Tally));
    const std::span<Tally> tallies = pages.as<Tally>();
    with_cpu(best_instruction_set(), [&]<typename Cpu>(Cpu /*cpu*/) {
        const Retrograde<Cpu> solver(layer, fewer, tallies);
        solve::share_ranges<&Retrograde<Cpu>::open>(workspace.workers, tallies.size(), slots_per_job, solver);
        fewer.clear();
        for (int threshold = layer.seeds; threshold > 0; --threshold) {
            solve::share_ranges<&Retrograde<Cpu>::settle>(workspace.workers, tallies.size(), slots_per_job,
                                                          solver, threshold);
        }
    });
    const std::span<std::int8_t> gains = pages.as<std::int8_t>();
    for (std::size_t slot = 0; slot < tallies.size(); ++slot) {
        const Tally tally = tallies[slot];
        gains[slot] = tally.moves == Tally::settled ? tally.gain : std::int8_t{0};
    }
    return workspace.save(layer.spec(), pages);
}

}  // namespace parlour::oware
