#pragma once

#include <optional>

#include "games/merrills/variant_position.hpp"
#include "tables/merrills/value.hpp"
#include "tables/tablebase.hpp"

namespace parlour::merrills {

/// A result, and how far off the next capture or the end is.
struct Prospect {
    Value value;
    /// None in a draw, and while men are placed.
    std::optional<int> distance;

    /// With the quiet plies that a position has behind it, the quiet limit may make the result a slow one.
    Prospect after_quiet_plies_of(const VariantPosition& position) const;
    /// Sooner wins and later losses are better.
    int merit() const;

    friend bool operator==(const Prospect&, const Prospect&) = default;
};

// The tablebase must be for the position's rules. These take no account of the quiet plies already played,
// and give none where a table is lacking.

/// As the table holds it, so a win has no distance. A position in which `mill_again` bars a step has no slot,
/// and is worked out from its moves, without a distance.
std::optional<Prospect> probe(const tables::Tablebase& tablebase, const VariantPosition& position,
                              tables::Effort effort = tables::Effort::unpack);
std::optional<Prospect> probe(const tables::Tablebase& tablebase, const Position& position,
                              tables::Effort effort = tables::Effort::unpack);
/// What a move is worth to the side that makes it.
std::optional<Prospect> prospect_of(const tables::Tablebase& tablebase, const VariantPosition& position,
                                    VariantMove move);
/// What the best move is worth, with its distance.
std::optional<Prospect> best_prospect(const tables::Tablebase& tablebase, const VariantPosition& position);
/// The same, without a look at the position's own slot.
std::optional<Prospect> prospect_by_moves(const tables::Tablebase& tablebase,
                                          const VariantPosition& position);

}  // namespace parlour::merrills
