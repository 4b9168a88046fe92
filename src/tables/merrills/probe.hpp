#pragma once

#include <optional>

#include "tables/merrills/value.hpp"
#include "tables/tablebase.hpp"

namespace parlour::merrills {

/// A result, and how far off the next capture or the end is.
struct Prospect {
    Value value;
    /// None in a draw, and while men are placed.
    std::optional<int> distance;

    /// With so many quiet plies already played, the 100-ply rule may make the result a slow one.
    Prospect after_quiet(int plies) const;
    /// Sooner wins and later losses are better.
    int merit() const;

    friend bool operator==(const Prospect&, const Prospect&) = default;
};

// These take no account of the quiet plies already played, and give none where a table is lacking.

/// As the table holds it, so a win has no distance.
std::optional<Prospect> probe(const tables::Tablebase& tablebase, const Position& position,
                              tables::Effort effort = tables::Effort::unpack);
/// What a move is worth to the side that makes it.
std::optional<Prospect> prospect_of(const tables::Tablebase& tablebase, const Position& position, Move move);
/// What the best move is worth, with its distance.
std::optional<Prospect> best_prospect(const tables::Tablebase& tablebase, const Position& position);

}  // namespace parlour::merrills
