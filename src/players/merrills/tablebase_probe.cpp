#include "players/merrills/tablebase_probe.hpp"

#include <algorithm>

#include "tables/merrills/probe.hpp"
#include "tables/merrills/sector.hpp"

namespace parlour::merrills {
namespace {

/// Those that nobody rejects at a glance: captures, or else the moves that allow none. An obvious threat
/// leaves many bad replies, and traps no one.
Position::Moves plausible_moves(const Position& position) {
    if (const Position::Moves captures = position.captures(); !captures.empty()) {
        return captures;
    }
    Position::Moves safe;
    for (const Move move : position.moves()) {
        if (position.after(move).captures().empty()) {
            safe.push_back(move);
        }
    }
    return safe.empty() ? position.moves() : safe;
}

/// The share of the plausible replies that give something away, as a bonus of up to half a man.
int chance_to_err(const tables::Tablebase& tablebase, const Position& position) {
    constexpr int largest_bonus = 50;
    const std::optional<Prospect> held = probe(tablebase, position);
    const Position::Moves replies = plausible_moves(position);
    if (!held || position.verdict()) {
        return 0;
    }
    const Value kept = held->value == Value::win ? Value::win : Value::slow_loss;
    const auto errors = std::ranges::count_if(replies, [&](Move reply) {
        const std::optional<Prospect> next = probe(tablebase, position.after(reply));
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

/// Allows for the game's history, which the tables do not know.
players::TablebaseRank rating_of(const Game& game, search::RootMove root_move, Prospect prospect) {
    const Move move(root_move.code);
    const Position next = Position(game.now()).after(move);
    const auto is_third = [&game](const Position& later) {
        return std::ranges::count(game.recent_keys(), later.key()) >= 2;
    };
    if (!next.verdict() && (is_third(next) || next.quiet_plies() >= Position::quiet_limit)) {
        // Below a draw that goes on, in which the opponent may still go wrong.
        return {root_move, -1, search::Score{0}};
    }
    // The quiet plies count only until a capture, so a distance beyond one is not lengthened by them.
    prospect = move.is_capture() ? prospect : prospect.after_quiet(game.now().quiet_plies());
    const auto reply_repeats = [&](Move reply) { return is_third(next.after(reply)); };
    if (prospect.value > Value::draw && std::ranges::any_of(next.moves(), reply_repeats)) {
        prospect = {Value::draw};
    }
    // Once a loss is certain, putting off the next capture is no use: only an error can save the game.
    const int merit = (prospect.value == Value::loss ? Prospect{Value::loss} : prospect).merit();
    return {root_move, merit, score_of(prospect)};
}

}  // namespace

std::optional<std::string_view> TablebaseProbe::variant_for(const RuleSet& rules) {
    return rules.house_rules().empty() ? std::optional(rules.variant().name) : std::nullopt;
}

tables::Catalogue TablebaseProbe::catalogue(std::string_view variant) {
    return variant == "standard" ? table_catalogue() : tables::Catalogue();
}

std::optional<std::string> TablebaseProbe::describe(const tables::Tablebase& tablebase, const Game& game) {
    if (!game.settings().are_tuned()) {
        return std::nullopt;
    }
    const std::optional<Prospect> best = best_prospect(tablebase, Position(game.now()));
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

void TablebaseProbe::prepare() {
    for (int men = 0; men <= men_per_side; ++men) {
        Orbits::of(men);
    }
}

std::vector<players::TablebaseRank> TablebaseProbe::rate(const tables::Tablebase& tablebase, const Game& game,
                                                         std::span<const search::RootMove> moves) {
    if (!game.settings().are_tuned()) {
        return {};
    }
    std::vector<players::TablebaseRank> ratings;
    for (const search::RootMove move : moves) {
        if (const std::optional<Prospect> known =
                prospect_of(tablebase, Position(game.now()), Move(move.code))) {
            ratings.push_back(rating_of(game, move, *known));
        }
    }
    if (ratings.empty()) {
        return {};
    }
    const players::TablebaseRank best = std::ranges::max(ratings, {}, &players::TablebaseRank::merit);
    // Where a file is lacking, the moves that are known are enough to hold a draw, but not to finish a win.
    if (ratings.size() < moves.size() &&
        (*best.score != 0 || probe(tablebase, Position(game.now())) != Prospect{Value::draw})) {
        return {};
    }
    for (players::TablebaseRank& rating : ratings) {
        if (rating.merit == best.merit && *best.score <= 0) {
            rating.move.bonus = chance_to_err(tablebase, Position(game.now()).after(Move(rating.move.code)));
        }
    }
    return ratings;
}

std::optional<Verdict> TablebaseProbe::look_up(const Position& position, search::Depth depth) const {
    constexpr int depth_worth_unpacking = 4;
    const std::optional<Prospect> prospect =
        probe(*tablebase_, position,
              depth >= depth_worth_unpacking ? tables::Effort::unpack : tables::Effort::cached_only);
    return prospect ? std::optional(static_cast<Verdict>(static_cast<int>(prospect->value) / 2))
                    : std::nullopt;
}

}  // namespace parlour::merrills
