#pragma once

#include <cstdint>
#include <string>

#include "base/hash.hpp"
#include "games/seat.hpp"
#include "tools/match/plan/tournament.hpp"

// All chance in a run comes from `-srand` through these, so journals depend on their values.
namespace parlour::match {

enum class Purpose : std::uint8_t { openings, deal, neighbours, engine, tuning };

inline std::uint64_t seed_for(std::uint64_t seed, Purpose purpose, std::int32_t round = 0) {
    return hash_combine(hash_combine(seed, static_cast<std::uint64_t>(purpose)),
                        static_cast<std::uint64_t>(round));
}

/// A seat's `Seed` option. The hash alone could be inverted to find the deals, so its input is added and half
/// is dropped.
inline std::string engine_seed(std::uint64_t seed, GameId id, Seat seat) {
    const std::uint64_t game = hash_combine(seed_for(seed, Purpose::engine, id.round), id.number);
    return std::to_string((hash_combine(game, index_of(seat)) + game) >> 32);
}

}  // namespace parlour::match
