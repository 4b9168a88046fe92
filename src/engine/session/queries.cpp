#include "engine/session/queries.hpp"

#include <optional>
#include <string>

#include "base/text.hpp"
#include "games/json/game_json.hpp"
#include "games/rule_set.hpp"

namespace parlour::engine {
namespace {

std::string truth(bool value) {
    return value ? "true" : "false";
}

std::optional<Seat> viewer_of(const protocol::Query& query) {
    return query.seat > 0 ? std::optional(seat_at(query.seat - 1)) : std::nullopt;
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
    case Topic::state:
        return player
            .state(viewer_of(query), [printer](std::string_view move) { return printer.moves(move); })
            .value_or("");
    case Topic::effects:
    case Topic::rules:
    case Topic::catalogue:
    case Topic::book:
        break;
    }
    return "";
}

/// Empty if the options ask for rules that cannot be played.
std::string settings_in_force(const players::Player* player, const SessionOptions& options) {
    const auto rules =
        RuleSet::of(options.game_type(), player != nullptr ? player->rules() : options.rules());
    return rules ? rules->all_settings() : "";
}

}  // namespace

Result<protocol::Response> answer(const protocol::Query& query, const players::Player* player,
                                  const tables::Tablebase* tablebase, const SessionOptions& options,
                                  const Allowance& allowance) {
    const bool is_for_a_viewer =
        query.topic == protocol::Topic::state || query.topic == protocol::Topic::effects;
    if (player != nullptr && is_for_a_viewer && query.seat > player->rules().players) {
        return fail(errors::bad_argument, "there is no seat {} in a game for {}", query.seat,
                    player->rules().players);
    }
    std::string text;
    if (query.topic == protocol::Topic::catalogue) {
        text = catalogue_json();
    } else if (query.topic == protocol::Topic::rules) {
        text = settings_in_force(player, options);
    } else if (player != nullptr && query.topic == protocol::Topic::book) {
        const auto shaped = options.search_options(allowance, player->rules());
        text =
            shaped
                ? options.move_printer().moves(join(player->book_moves(player->facts().legal_moves, *shaped)))
                : "";
    } else if (player != nullptr && query.topic == protocol::Topic::effects) {
        const Result<Effects> done = player->effects(query.move, viewer_of(query));
        if (!done) {
            return done.error().within(quote(query.move));
        }
        text = effects_json(query.move, *done);
    } else if (player != nullptr) {
        text = fact(query, *player, tablebase, options.move_printer());
    }
    return protocol::Response{text.empty() ? "none" : text};
}

}  // namespace parlour::engine
