#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <unordered_map>
#include <utility>

#include "base/hash.hpp"

namespace parlour::train {

/// A position in a game between a seat that follows the book and a good player who does not.
template <typename Position>
struct Opening {
    Position position;
    bool is_books_turn;
    /// How likely such a game is to reach it.
    double chance;
};

/// The openings that wait to be studied. Each is taken once, however many ways lead to it.
template <typename Game>
class OpeningQueue {
public:
    using Item = Opening<typename Game::Position>;

    bool is_empty() const { return waiting_.empty(); }

    /// The chances of a transposition add up.
    void add(const Item& opening) {
        const std::uint64_t key =
            hash_combine(Game::book_key(opening.position), opening.is_books_turn ? 1 : 0);
        const auto [place, is_new] = known_.try_emplace(key, opening);
        double& chance = place->second.chance;
        if (is_new) {
            waiting_.emplace(chance, key);
        } else if (waiting_.erase({chance, key}) > 0) {
            waiting_.emplace(chance += opening.chance, key);
        }
    }

    Item take_likeliest() { return known_.at(waiting_.extract(waiting_.begin()).value().second); }

private:
    std::unordered_map<std::uint64_t, Item> known_;
    std::set<std::pair<double, std::uint64_t>, std::greater<>> waiting_;
};

}  // namespace parlour::train
