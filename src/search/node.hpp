#pragma once

#include <cstdint>

namespace parlour::search {

/// A position with its key, which the search asks for several times.
template <typename Position>
struct Node {
    Position position;
    std::uint64_t key;

    static constexpr Node of(const Position& position) { return {position, position.key()}; }

    /// A position has a `table_key` of its own if its moves depend on something that repetition ignores.
    constexpr std::uint64_t table_key() const {
        if constexpr (requires { position.table_key(); }) {
            return position.table_key();
        } else {
            return key;
        }
    }
};

}  // namespace parlour::search
