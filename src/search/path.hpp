#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/units.hpp"

namespace parlour::search {

/// The game so far, as far as repetition needs it.
struct GameHistory {
    /// The positions that could recur, oldest first; the last is the root.
    std::span<const std::uint64_t> keys;
    /// The occurrence of a position that ends the game.
    int repetitions = 3;
};

enum class Recurrence : std::uint8_t {
    none,
    /// The search has gone round in a circle, and could again.
    circles,
    ends_game
};

/// The positions that led to a node, in the game and then in the tree.
class Path {
public:
    explicit Path(const GameHistory& past)
        : keys_(past.keys.size() + max_ply.value),
          root_(std::ssize(past.keys) - 1),
          repetitions_(past.repetitions) {
        for (const std::uint64_t key : past.keys) {
            push(key);
            is_near_repetition_ =
                is_near_repetition_ || std::ranges::count(past.keys, key) + 1 >= repetitions_;
        }
    }

    /// Whether one more visit to some position of the game so far would end it.
    bool is_near_repetition() const { return is_near_repetition_; }

    void push(std::uint64_t key) {
        keys_[size_++] = key;
        ++filter_[key % filter_size];
    }

    void pop() { --filter_[keys_[--size_] % filter_size]; }

    /// Of a position one move beyond the path.
    Recurrence recurrence(std::uint64_t key, int quiet_plies) const {
        if (filter_[key % filter_size] == 0) {
            return Recurrence::none;
        }
        int occurrences = 1;
        bool is_in_tree = false;
        const std::ptrdiff_t oldest = std::max<std::ptrdiff_t>(size_ - quiet_plies, 0);
        for (std::ptrdiff_t index = size_ - 2; index >= oldest; index -= 2) {
            if (keys_[index] == key) {
                ++occurrences;
                is_in_tree = is_in_tree || index > root_;
            }
        }
        if (occurrences >= repetitions_) {
            return Recurrence::ends_game;
        }
        return is_in_tree ? Recurrence::circles : Recurrence::none;
    }

private:
    static constexpr std::size_t filter_size = 4096;

    std::vector<std::uint64_t> keys_;
    std::ptrdiff_t size_ = 0;
    std::ptrdiff_t root_;
    int repetitions_;
    bool is_near_repetition_ = false;
    /// How many of the keys end in these bits, which spares nearly every node the walk back.
    std::array<std::uint16_t, filter_size> filter_{};
};

}  // namespace parlour::search
