#include "tables/merrills/probe.hpp"

#include "tables/merrills/sector.hpp"

namespace parlour::merrills {
namespace {

Prospect decisive(bool wins, int distance, int quiet_limit) {
    const Value value = distance <= quiet_limit ? Value::win : Value::slow_win;
    return {wins ? value : -value, std::min(distance, longest_distance)};
}

bool has_barred_step(const VariantPosition& position) {
    return position != position.unbarred();
}

std::optional<Prospect> read_slot(const tables::Tablebase& tablebase, const Settings& settings, Force own,
                                  Force other, tables::Effort effort) {
    if (own.count() < fewest_men) {
        return Prospect{Value::loss, 0};
    }
    const std::optional<Sector> sector = Sector::of(settings, own, other);
    if (!sector || !tablebase.has(sector->number())) {
        return std::nullopt;
    }
    const std::size_t slot = sector->slot_of(own.men, other.men);
    const auto byte = tablebase.read(sector->number(), sector->offset_of(slot), effort);
    if (!byte || (tablebase.has_filler(sector->number()) && !sector->may_arise(own.men, other.men))) {
        return std::nullopt;
    }
    const Value value = sector->value_in(*byte, slot);
    return value < Value::draw && !sector->is_placing() ? Prospect{value, distance_of_loss(Code{*byte})}
                                                        : Prospect{value};
}

/// Finds what the slots do not hold: the distance of a win, and the value of a position with a barred step. A
/// bar comes from a capture and lasts two plies, so every line soon reaches a slot.
struct Lookahead {
    const tables::Tablebase& tablebase;
    tables::Effort effort = tables::Effort::unpack;
    /// If not, a distance is only right as to whether it is within the quiet limit.
    bool is_exact = true;

    std::optional<Prospect> of_position(const VariantPosition& position) const {
        return has_barred_step(position) && position.mover().count() >= fewest_men
                   ? of_moves(position)
                   : read_slot(tablebase, position.settings(), position.mover(), position.opponent(), effort);
    }

    /// The position after a move, of which only a quiet move needs the distance.
    std::optional<Prospect> of_reply(const VariantPosition& position, VariantMove move) const {
        return Lookahead{tablebase, effort, is_exact && is_quiet(move)}.of_position(position.after(move));
    }

    std::optional<Prospect> of_move(const VariantPosition& position, VariantMove move,
                                    std::optional<Prospect> reply) const {
        if (!reply || reply->value == Value::draw || move.is_placement()) {
            return reply ? std::optional(Prospect{-reply->value}) : std::nullopt;
        }
        const bool wins = reply->value < Value::draw;
        const int limit = position.quiet_limit();
        if (move.is_capture()) {
            const bool is_slow = reply->value == Value::slow_win || reply->value == Value::slow_loss;
            return decisive(wins, is_slow ? limit + 1 : 1, limit);
        }
        if (!reply->distance) {
            reply = of_stored_win(position.after(move));
        }
        return reply && reply->distance ? std::optional(decisive(wins, *reply->distance + 1, limit))
                                        : std::nullopt;
    }

    std::optional<Prospect> of_moves(const VariantPosition& position) const {
        if (position.verdict() == Verdict::draw) {
            return Prospect{Value::draw};
        }
        VariantPosition::Moves losing;
        std::optional<Prospect> best = of_moves_but_losing(position, losing);
        // A losing move's distance takes a look at every reply, and matters only if all moves lose.
        for (const VariantMove move : losing) {
            if (best && best->value < Value::draw) {
                best = better(*best, of_move(position, move, Prospect{Value::win}));
            }
        }
        return best;
    }

    /// The moves that lose are not looked into, which is what ends the recursion.
    std::optional<Prospect> of_stored_win(const VariantPosition& position) const {
        VariantPosition::Moves losing;
        const std::optional<Prospect> best = of_moves_but_losing(position, losing);
        return best && best->value > Value::draw ? best : std::nullopt;
    }

    /// Sets aside the quiet moves that lead to a stored win.
    std::optional<Prospect> of_moves_but_losing(const VariantPosition& position,
                                                VariantPosition::Moves& losing) const {
        std::optional<Prospect> best =
            Prospect{Value::loss, position.mover().in_hand == 0 ? std::optional(0) : std::nullopt};
        for (const VariantMove move : position.moves()) {
            const std::optional<Prospect> reply = of_reply(position, move);
            if (is_quiet(move) && reply && reply->value > Value::draw && !reply->distance) {
                losing.push_back(move);
                continue;
            }
            best = better(*best, of_move(position, move, reply));
            if (!best || (!is_exact && best->after_quiet_plies_of(position).value == Value::win)) {
                break;
            }
        }
        return best;
    }

    static bool is_quiet(VariantMove move) { return !move.is_placement() && !move.is_capture(); }

    static std::optional<Prospect> better(Prospect known, std::optional<Prospect> other) {
        return other && other->merit() <= known.merit() ? known : other;
    }
};

}  // namespace

Prospect Prospect::after_quiet_plies_of(const VariantPosition& position) const {
    if (!distance) {
        return *this;
    }
    const int plies = std::min(position.quiet_plies(), position.quiet_limit() + 1);
    return {decisive(value > Value::draw, *distance + plies, position.quiet_limit()).value, distance};
}

int Prospect::merit() const {
    return 1000 * static_cast<int>(value) + (value > Value::draw ? -1 : 1) * distance.value_or(0);
}

std::optional<Prospect> probe(const tables::Tablebase& tablebase, const VariantPosition& position,
                              tables::Effort effort) {
    const std::optional<Prospect> found = Lookahead{tablebase, effort, false}.of_position(position);
    return found && has_barred_step(position) ? Prospect{found->value} : found;
}

std::optional<Prospect> probe(const tables::Tablebase& tablebase, const Position& position,
                              tables::Effort effort) {
    return read_slot(tablebase, Settings::of(position.variant()), position.mover(), position.opponent(),
                     effort);
}

std::optional<Prospect> prospect_of(const tables::Tablebase& tablebase, const VariantPosition& position,
                                    VariantMove move) {
    const Lookahead lookahead{tablebase};
    return lookahead.of_move(position, move, lookahead.of_reply(position, move));
}

std::optional<Prospect> best_prospect(const tables::Tablebase& tablebase, const VariantPosition& position) {
    const Lookahead lookahead{tablebase};
    const std::optional<Prospect> known = lookahead.of_position(position);
    if (!known || known->value <= Value::draw || known->distance || position.mover().in_hand > 0) {
        return known;
    }
    return lookahead.of_stored_win(position).value_or(*known);
}

std::optional<Prospect> prospect_by_moves(const tables::Tablebase& tablebase,
                                          const VariantPosition& position) {
    return Lookahead{tablebase}.of_moves(position);
}

}  // namespace parlour::merrills
