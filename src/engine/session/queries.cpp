#include "engine/session/queries.hpp"

#include <optional>
#include <string>

#include "base/text.hpp"

namespace parlour::engine {
namespace {

std::string truth(bool value) {
    return value ? "true" : "false";
}

/// Empty if it is not known.
std::string fact(const protocol::Query& query, const players::Player& player,
                 const tables::Tablebase* tablebase, MovePrinter printer) {
    using protocol::Topic;
    const players::PositionFacts facts = player.facts();
    switch (query.topic) {
    case Topic::p1turn:
        return facts.turn ? truth(facts.turn == Seat::p1) : "";
    case Topic::gameover:
        return facts.is_over ? truth(*facts.is_over) : "";
    case Topic::result:
        return facts.outcome ? facts.outcome->result() : "";
    case Topic::reason:
        return facts.outcome ? facts.outcome->reason : "";
    case Topic::turn:
        return facts.turn ? std::to_string(number_of(*facts.turn)) : "";
    case Topic::moves:
        return printer.moves(join(facts.legal_moves));
    case Topic::fen:
        return printer.position(facts.position.value_or(""));
    case Topic::scores:
        return join(facts.scores, ",");
    case Topic::view: {
        const auto view = player.view(seat_at(query.seat - 1));
        return view ? "position " + printer.position(*view) : "";
    }
    case Topic::table:
        return tablebase != nullptr ? player.table_value(*tablebase).value_or("") : "";
    }
    return "";
}

}  // namespace

protocol::Response answer(const protocol::Query& query, const players::Player* player,
                          const tables::Tablebase* tablebase, MovePrinter printer) {
    const std::string text = player != nullptr ? fact(query, *player, tablebase, printer) : "";
    return {text.empty() ? "none" : text};
}

}  // namespace parlour::engine
