#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "tables/merrills/sector.hpp"
#include "tools/solve/core/workspace.hpp"
#include "tools/solve/merrills/choices.hpp"

namespace parlour::merrills {

/// The positions that have just been decided, one bit each.
///
/// A position is filed under the sector of its predecessors: in the row of the men who are now to move, and
/// the slot of those who have just moved. All its predecessors lie in that row, so visiting them costs one
/// cache miss, not one each.
class Frontier {
public:
    Frontier(Sector predecessors, const Choices& choices)
        : choices_(choices),
          board_(predecessors.board()),
          orbits_(predecessors.orbits()),
          words_per_row_(predecessors.row_length() / 64 + 1),
          pages_(solve::allocate(predecessors.rows() * words_per_row_ * sizeof(std::uint64_t))),
          words_(pages_.as<std::uint64_t>()),
          has_slots_(predecessors.rows()) {}

    /// Scratch space for `post`. Each thread has its own.
    using Addresses = std::vector<std::size_t>;

    /// Posts the positions in which each of `movers` is to move against `moved`. Threads may post at once.
    void post(std::span<const Points> movers, Points moved, Addresses& bits) {
        const Images images = images_of(board_, moved);
        const std::span<const Points> least_sets = orbits_.least_sets();
        bits.clear();
        for (const Points men : movers) {
            const Orbits::Place place = orbits_.place_of(men);
            const Points least = least_sets[place.orbit];
            const auto add = [&](unsigned symmetry) {
                bits.push_back(place.orbit * words_per_row_ * 64 + choices_.slot_of(images[symmetry], least));
            };
            if (place.is_symmetric == 0) {
                add(place.symmetry);
            } else {
                // A symmetric row has a slot for each image of a position.
                const Images own = images_of(board_, men);
                for (unsigned symmetry = 0; symmetry < symmetry_count; ++symmetry) {
                    if (own[symmetry] == least) {
                        add(symmetry);
                    }
                }
            }
            if (!has_slots(place.orbit)) {
                has_slots_[place.orbit].store(true, std::memory_order_relaxed);
            }
        }
        set(bits);
    }

    bool is_empty() const {
        return std::ranges::none_of(has_slots_, [](const std::atomic<bool>& row) { return row.load(); });
    }

    bool has_slots(std::size_t row) const { return has_slots_[row].load(std::memory_order_relaxed); }

    /// Visits each slot that was posted to a row, and clears it.
    template <typename Visit>
    void take(std::size_t row, Visit visit) {
        if (!has_slots(row)) {
            return;
        }
        has_slots_[row].store(false, std::memory_order_relaxed);
        std::uint64_t* const words = &words_[row * words_per_row_];
        for (std::size_t word = 0; word < words_per_row_; ++word) {
            for (const int bit : EachBit(words[word] == 0 ? 0 : std::exchange(words[word], 0))) {
                visit(word * 64 + bit);
            }
        }
    }

private:
    void set(const Addresses& bits) {
        constexpr std::size_t lookahead = 16;
        for (std::size_t index = 0; index < bits.size() + lookahead; ++index) {
            if (index < bits.size()) {
                __builtin_prefetch(&words_[bits[index] / 64], 1);
            }
            if (index >= lookahead) {
                const std::size_t bit = bits[index - lookahead];
                std::atomic_ref(words_[bit / 64])
                    .fetch_or(std::uint64_t{1} << bit % 64, std::memory_order_relaxed);
            }
        }
    }

    const Choices& choices_;
    const Board& board_;
    const Orbits& orbits_;
    std::size_t words_per_row_;
    Pages pages_;
    std::span<std::uint64_t> words_;
    std::vector<std::atomic<bool>> has_slots_;
};

}  // namespace parlour::merrills
