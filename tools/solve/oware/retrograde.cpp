#include "tools/solve/oware/retrograde.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

#include "tools/solve/sharing.hpp"

// The largest gains and losses are settled first. Once none is left above a bar, a board that can reach the
// bar is worth just that; a board whose moves are all known is worth its best; and what is left at the end
// can be played for ever.
namespace parlour::oware {
namespace {

struct alignas(2) Tally {
    /// The best that is known so far.
    std::int8_t gain;
    /// The quiet moves whose worth is not known.
    std::uint8_t moves;

    static constexpr std::uint8_t settled = 0xFF;

    bool is_ripe(int bar) const { return moves == 0 || (gain >= bar && moves != settled); }
};

/// A board, and a gain that concerns it.
struct Note {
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
        // On their own, so that the cache misses overlap.
        for (const auto [reply, slot, seeds] : captures) {
            tallies_[slot].gain = std::max(tallies_[slot].gain, static_cast<std::int8_t>(seeds - *reply));
        }
    }

    /// Settles the boards that are ripe, and all that follow from them, wherever those lie.
    void settle(solve::Range slots, int bar) const {
        constexpr std::size_t batch_size = 64;
        std::vector<Note> settled;
        std::vector<Note> origins;
        for (std::size_t slot = slots.first; slot < slots.end || !settled.empty();) {
            for (; slot < slots.end && settled.size() < batch_size; ++slot) {
                if (std::atomic_ref(tallies_[slot]).load(std::memory_order_relaxed).is_ripe(bar)) {
                    revise({layer_.houses_at(slot), static_cast<std::uint32_t>(slot), -layer_.seeds}, 0, bar,
                           settled);
                }
            }
            origins.clear();
            for (std::size_t count = 0; count < batch_size && !settled.empty(); ++count) {
                add_origins(settled.back(), origins);
                settled.pop_back();
            }
            for (const Note& origin : origins) {
                revise(origin, 1, bar, settled);
            }
        }
    }

private:
    using Position = BasicPosition<Cpu>;

    /// Tells a board of a gain that is open to it, which accounts for that many of its moves. Whichever
    /// thread finds it ripe has it to follow up.
    void revise(const Note& note, int moves, int bar, std::vector<Note>& settled) const {
        const std::atomic_ref shared(tallies_[note.slot]);
        Tally old = shared.load(std::memory_order_relaxed);
        while (old.moves != Tally::settled) {
            Tally tally{std::max(old.gain, static_cast<std::int8_t>(note.gain)),
                        static_cast<std::uint8_t>(old.moves - moves)};
            tally.moves = tally.is_ripe(bar) ? Tally::settled : tally.moves;
            if (shared.compare_exchange_weak(old, tally, std::memory_order_relaxed)) {
                if (tally.moves == Tally::settled) {
                    settled.push_back({note.houses, note.slot, tally.gain});
                }
                return;
            }
        }
    }

    /// The boards from which a quiet move leads to this one. An empty house was sown from, and takes back one
    /// seed after another until it meets a house that has none.
    void add_origins(const Note& note, std::vector<Note>& origins) const {
        constexpr std::uint64_t borrowed = 0x8080808080808080;
        const Halves sown{note.houses.high, note.houses.low};
        for (const int house : EachBit(~Lanes<Cpu>(sown).above(0) & row_lanes)) {
            const Move move = Move::from_house(house);
            for (int seeds = 1;; ++seeds) {
                const Halves& dropped = sowings[house][seeds].seeds;
                Halves houses{sown.low - dropped.low, sown.high - dropped.high};
                if (((houses.low | houses.high) & borrowed) != 0) {
                    break;
                }
                houses.add(house, seeds);
                const Position origin(layer_.variant, houses);
                if (origin.sow(move).captured == 0 && origin.allows(move)) {
                    const std::size_t slot = Layer::slot_of(houses);
                    __builtin_prefetch(&tallies_[slot], 1);
                    origins.push_back({houses, static_cast<std::uint32_t>(slot), -note.gain});
                }
            }
        }
    }

    Layer layer_;
    /// By their seeds.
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
        for (int bar = layer.seeds; bar > 0; --bar) {
            solve::share_ranges<&Retrograde<Cpu>::settle>(workspace.workers, tallies.size(), slots_per_job,
                                                          solver, bar);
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
