#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "base/result.hpp"
#include "games/dominoes/position.hpp"
#include "games/dominoes/view.hpp"

namespace parlour::dominoes {

/// The deals that fit a view, counted and numbered, so that one number picks one of them.
///
/// Another seat's tiles came to it in batches: those it was dealt, and those it kept from each run of draws.
/// A batch holds no face that the seat has lacked since, but a tile only had to fit it until it was played.
/// A deal puts each tile that this seat has not held into a batch or the boneyard. Every deal stands for
/// the same number of deck orders, so a uniform deal is a uniform deck.
class Deals {
public:
    /// The boneyard, three hands and the runs in the largest boneyard. A run that keeps a tile takes two.
    static constexpr std::size_t most_batches = 16;
    /// The tiles of each batch, played ones included. The first is the boneyard.
    using Deal = std::array<Tiles, most_batches>;

    /// Refuses a view that no deal fits, and names the first move that leaves none.
    static Result<Deals> of(const View& view);

    std::uint64_t count() const { return ways_[states_ - 1]; }
    /// The deals that leave the other seats exactly these tiles now.
    std::uint64_t count_with(const PerSeat<Tiles>& hands) const;
    /// Whether every deal leaves the seats the same tiles.
    bool are_hands_known() const;

    /// For a number below `count`.
    Deal at(std::uint64_t number) const;
    Deal pick(Random& random) const { return at(random.below(count())); }
    /// The hand as it now stands in that deal, with the boneyard in a random order.
    Position position(const Deal& deal, Random& random) const;
    /// The tiles that another seat had been dealt, or had drawn and kept, before one of the view's events.
    Tiles received(const Deal& deal, Seat seat, std::size_t event) const;

private:
    using BatchSet = std::uint32_t;
    static constexpr BatchSet boneyard = 1;

    struct Batch {
        Seat seat;
        /// The first event at which the seat had it.
        std::size_t since;
        std::size_t size;
        Tiles allowed;
        /// A state is the room left in each batch, as one mixed-radix number. This is the batch's unit.
        std::size_t stride = 0;
    };

    struct HiddenTile {
        Tile tile;
        BatchSet batches;
    };

    Deals(const View& view, std::span<const Event> events);

    void read_event(std::span<const Event> events, std::size_t index, Tiles fitting);
    BatchSet batches_allowing(Tile tile, BatchSet among) const;
    void count_ways();

    Position known_;
    Tiles unseen_;
    int drawable_;
    std::vector<Batch> batches_;
    PerSeat<BatchSet> batches_of_;
    std::vector<HiddenTile> hidden_;
    std::size_t states_ = 1;
    /// For each state, the batches with room left.
    std::vector<BatchSet> has_room_;
    /// For each hidden tile and state, the ways for it and the tiles after it to fill exactly that room.
    std::vector<std::uint64_t> ways_;
};

inline Deals::Deal Deals::at(std::uint64_t number) const {
    Deal deal{};
    std::size_t state = states_ - 1;
    const std::uint64_t* ways_after = ways_.data();
    for (const auto [tile, batches] : hidden_) {
        ways_after += states_;
        for (const int batch : EachBit(batches & has_room_[state])) {
            const std::size_t next = state - batches_[batch].stride;
            if (number < ways_after[next]) {
                deal[batch] |= only(tile);
                state = next;
                break;
            }
            number -= ways_after[next];
        }
    }
    return deal;
}

inline Position Deals::position(const Deal& deal, Random& random) const {
    Position position = known_;
    for (std::size_t batch = 1; batch < batches_.size(); ++batch) {
        position.hands[batches_[batch].seat] |= deal[batch] & unseen_;
    }
    if (drawable_ > 0) {
        std::array<Tile, Stock::capacity> rest{};
        std::size_t left = 0;
        for (const Tile tile : EachBit<Tile>(deal.front())) {
            rest[left++] = tile;
        }
        for (int drawn = 0; drawn < drawable_; ++drawn) {
            Tile& chosen = rest[random.below(left)];
            position.stock.put_on_top(chosen);
            chosen = rest[--left];
        }
    }
    return position;
}

inline Tiles Deals::received(const Deal& deal, Seat seat, std::size_t event) const {
    Tiles tiles = 0;
    for (const int batch : EachBit(batches_of_[seat])) {
        tiles |= batches_[batch].since <= event ? deal[batch] : 0;
    }
    return tiles;
}

}  // namespace parlour::dominoes
