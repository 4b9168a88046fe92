#include "tables/merrills/probe.hpp"

#include "tables/merrills/sector.hpp"

namespace parlour::merrills {
namespace {

Prospect decisive(bool wins, int distance) {
    const Value value = distance < slow_distance ? Value::win : Value::slow_win;
    return {wins ? value : -value, std::min(distance, longest_distance)};
}

}  // namespace

Prospect Prospect::after_quiet(int plies) const {
    return distance ? Prospect{decisive(value > Value::draw, *distance + plies).value, distance} : *this;
}

int Prospect::merit() const {
    return 1000 * static_cast<int>(value) + (value > Value::draw ? -1 : 1) * distance.value_or(0);
}

std::optional<Prospect> probe(const tables::Tablebase& tablebase, const Position& position,
                              tables::Effort effort) {
    if (position.mover().count() < fewest_men && position.variant() == Variant::standard) {
        return Prospect{Value::loss, 0};
    }
    const std::optional<Sector> sector = Sector::of(position);
    if (!sector || !tablebase.has(sector->number())) {
        return std::nullopt;
    }
    const std::size_t slot = sector->slot_of(position);
    const auto byte = tablebase.read(sector->number(), sector->offset_of(slot), effort);
    if (!byte) {
        return std::nullopt;
    }
    const Value value = sector->value_in(*byte, slot);
    return value < Value::draw && !sector->is_placing() ? Prospect{value, distance_of_loss(Code{*byte})}
                                                        : Prospect{value};
}

std::optional<Prospect> prospect_of(const tables::Tablebase& tablebase, const Position& position, Move move) {
    const Position next = position.after(move);
    std::optional<Prospect> reply = probe(tablebase, next);
    if (!reply || reply->value == Value::draw || move.is_placement()) {
        return reply ? std::optional(Prospect{-reply->value}) : std::nullopt;
    }
    const bool wins = reply->value < Value::draw;
    if (move.is_capture()) {
        return decisive(wins, reply->value == Value::win || reply->value == Value::loss ? 1 : slow_distance);
    }
    if (!wins) {
        reply = best_prospect(tablebase, next);
    }
    return reply && reply->distance ? std::optional(decisive(wins, *reply->distance + 1)) : std::nullopt;
}

std::optional<Prospect> best_prospect(const tables::Tablebase& tablebase, const Position& position) {
    const std::optional<Prospect> stored = probe(tablebase, position);
    if (!stored || stored->value <= Value::draw || position.mover().in_hand > 0) {
        return stored;
    }
    std::optional<Prospect> best;
    for (const Move move : position.moves()) {
        const std::optional<Prospect> reply = probe(tablebase, position.after(move));
        if (!reply) {
            return stored;
        }
        // Only the moves that win are looked into, which is what ends the recursion.
        if (reply->value < Value::draw) {
            const std::optional<Prospect> prospect = prospect_of(tablebase, position, move);
            if (!prospect) {
                return stored;
            }
            best = !best || prospect->merit() > best->merit() ? prospect : best;
        }
    }
    return best ? best : stored;
}

}  // namespace parlour::merrills
