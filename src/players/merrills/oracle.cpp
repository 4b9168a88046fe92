#include "players/merrills/oracle.hpp"

#include <algorithm>

#include "tables/merrills/probe.hpp"
#include "tables/merrills/sector.hpp"

namespace parlour::merrills {
namespace {

/// The share of the replies that give something away, as a bonus of up to half a man.
int chance_to_err(const tables::Library& library, const Position& position) {
    constexpr int largest_bonus = 50;
    const std::optional<Prospect> held = probe(library, position);
    const Position::Moves replies = position.moves();
    if (!held || position.verdict()) {
        return 0;
    }
    const Value kept = held->value == Value::win ? Value::win : Value::slow_loss;
    const auto errors = std::ranges::count_if(replies, [&](Move reply) {
        const std::optional<Prospect> next = probe(library, position.after(reply));
        return next && -next->value < kept;
    });
    return static_cast<int>(largest_bonus * errors / std::ssize(replies));
}

search::Score score_of(const Prospect& prospect) {
    if (prospect.value != Value::win && prospect.value != Value::loss) {
        return {static_cast<int>(prospect.value)};
    }
    const search::Score win = search::table_win - prospect.distance.value_or(slow_distance);
    return prospect.value == Value::win ? win : -win;
}

}  // namespace

tables::Catalogue Oracle::catalogue(std::string_view variant) {
    return variant == "standard" ? table_catalogue() : tables::Catalogue();
}

std::optional<std::string> Oracle::describe(const tables::Library& library, const Game& game) {
    const std::optional<Prospect> best = best_prospect(library, game.now());
    // Without its distance, which a bad file can hide, a win may be one that the quiet plies have spoilt.
    if (!best || (best->value == Value::win && !best->distance && game.now().quiet_plies() > 0 &&
                  game.now().mover().in_hand == 0)) {
        return std::nullopt;
    }
    const std::string name(name_of(best->after_quiet(game.now().quiet_plies()).value));
    // A result that is slow in itself has no true distance.
    const bool has_distance = best->distance && *best->distance < slow_distance;
    return has_distance ? fmt::format("{} {}", name, *best->distance) : name;
}

std::vector<players::Rating> Oracle::rate(const tables::Library& library, const Game& game,
                                          std::span<const search::RootMove> moves) {
    const Position& position = game.now();
    std::vector<players::Rating> ratings;
    for (const search::RootMove each : moves) {
        const Move move(each.code);
        const std::optional<Prospect> known = prospect_of(library, position, move);
        if (!known) {
            return {};
        }
        // The quiet plies count only until a capture, so a distance beyond one is not lengthened by them.
        Prospect prospect = move.is_capture() ? *known : known->after_quiet(position.quiet_plies());
        const Position next = position.after(move);
        const auto is_third = [&game](const Position& later) {
            return std::ranges::count(game.recent_keys(), later.key()) >= 2;
        };
        const auto reply_repeats = [&](Move reply) { return is_third(next.after(reply)); };
        if (is_third(next) ||
            (prospect.value > Value::draw && std::ranges::any_of(next.moves(), reply_repeats))) {
            prospect = {Value::draw};
        }
        // Once a loss is certain, putting off the next capture is no use: only an error can save the game.
        const int merit = (prospect.value == Value::loss ? Prospect{Value::loss} : prospect).merit();
        ratings.push_back({each, merit, score_of(prospect)});
    }
    const players::Rating best = std::ranges::max(ratings, {}, &players::Rating::merit);
    for (players::Rating& rating : ratings) {
        if (rating.merit == best.merit && *best.score <= 0) {
            rating.move.bonus = chance_to_err(library, position.after(Move(rating.move.code)));
        }
    }
    return ratings;
}

std::optional<Verdict> Oracle::look_up(const Position& position, search::Depth depth) const {
    constexpr int depth_worth_unpacking = 4;
    const std::optional<Prospect> prospect =
        probe(*library_, position,
              depth >= depth_worth_unpacking ? tables::Effort::unpack : tables::Effort::cached_only);
    return prospect ? std::optional(static_cast<Verdict>(static_cast<int>(prospect->value) / 2))
                    : std::nullopt;
}

}  // namespace parlour::merrills
