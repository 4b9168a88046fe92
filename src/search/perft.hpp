#pragma once

#include <cstdint>

#include "search/concepts.hpp"
#include "search/pacer.hpp"
#include "search/path.hpp"

namespace parlour::search {

/// Counts sequences of moves. A finished game has none, however it finished.
template <GamePosition Position, typename Cpu>
class Perft {
public:
    Perft(const GameHistory& past, Pacer& pacer) : path_(past), pacer_(pacer) {}

    /// From a position one move after the root. Too few, if the search is halted.
    std::uint64_t count(const Position& position, Depth depth) {
        return depth == 0 ? 1 : Cpu::template run<&Perft::count_below>(*this, &position, depth);
    }

private:
    std::uint64_t count_below(const Position* position, Depth depth) {
        const std::uint64_t key = position->key();
        if (!pacer_.count() || position->verdict() || position->quiet_plies() >= quiet_limit_of(*position) ||
            path_.recurrence(key, position->quiet_plies()) == Recurrence::ends_game) {
            return 0;
        }
        const auto moves = position->moves();
        if (depth == 1) {
            return moves.size();
        }
        std::uint64_t total = 0;
        path_.push(key);
        for (const auto move : moves) {
            total += count(position->after(move), depth - 1);
        }
        path_.pop();
        return total;
    }

    Path path_;
    Pacer& pacer_;
};

}  // namespace parlour::search
