#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/hash.hpp"

namespace parlour::players {

/// An opening book is the sorted entries of its moves, and its file is their bytes.
using Book = std::span<const std::uint64_t>;

/// A move is known by the positions before and after it. Both are taken without regard to symmetry, so one
/// entry serves for every image of the move.
template <typename FullStrength, typename Position>
std::uint64_t book_entry(const Position& position, typename Position::Move move) {
    return hash_combine(FullStrength::book_key(position), FullStrength::book_key(position.after(move)));
}

template <typename FullStrength, typename Position>
bool is_in_book(Book book, const Position& position, typename Position::Move move) {
    return std::ranges::binary_search(book, book_entry<FullStrength>(position, move));
}

}  // namespace parlour::players
