#include "players/merrills/tablebase_probe.hpp"

#include <algorithm>

#include "tables/merrills/probe.hpp"
#include "tables/merrills/table_set.hpp"

namespace parlour::merrills {
namespace {

/// Those that nobody rejects at a glance: captures, or else the moves that allow none. An obvious threat
/// leaves many bad replies, and traps no one.
VariantPosition::Moves plausible_moves(const VariantPosition& position) {
    if (const VariantPosition::Moves captures = position.captures(); !captures.empty()) {
        return captures;
    }
    VariantPosition::Moves safe;
    for (const VariantMove move : position.moves()) {
        if (position.after(move).captures().empty()) {
            safe.push_back(move);
        }
    }
    return safe.empty() ? position.moves() : safe;
}

/// The share of the plausible replies that give something away, as a bonus of up to half a man.
int chance_to_err(const tables::Tablebase& tablebase, const VariantPosition& position) {
    constexpr int largest_bonus = 50;
    const std::optional<Prospect> held = probe(tablebase, position);
    const VariantPosition::Moves replies = plausible_moves(position);
    if (!held || position.verdict()) {
        return 0;
    }
    const Value kept = held->value == Value::win ? Value::win : Value::slow_loss;
    const auto errors = std::ranges::count_if(replies, [&](VariantMove reply) {
        const std::optional<Prospect> next = probe(tablebase, position.after(reply));
        return next && -next->value < kept;
    });
    return static_cast<int>(largest_bonus * errors / std::ssize(replies));
}

search::Score score_of(const Prospect& prospect) {
    if (prospect.value != Value::win && prospect.value != Value::loss) {
        return {static_cast<int>(prospect.value)};
    }
    // While men are placed there is no distance, and the score is below that of any win by the usual limit.
    const search::Score win = search::table_win - prospect.distance.value_or(Position::quiet_limit + 1);
    return prospect.value == Value::win ? win : -win;
}

/// Allows for the game's history, which the tables do not know.
players::TablebaseRank rating_of(const Game& game, search::RootMove root_move, Prospect prospect) {
    const VariantMove move(root_move.code);
    const VariantPosition next = game.now().after(move);
    const auto is_third = [&game](const VariantPosition& later) {
        return std::ranges::count(game.recent_keys(), later.key()) >= 2;
    };
    if (!next.verdict() && (is_third(next) || next.quiet_plies() >= next.quiet_limit())) {
        // Below a draw that goes on, in which the opponent may still go wrong.
        return {root_move, -1, search::Score{0}};
    }
    // The quiet plies count only until a capture, so a distance beyond one is not lengthened by them.
    prospect = move.is_capture() ? prospect : prospect.after_quiet_plies_of(game.now());
    const auto reply_repeats = [&](VariantMove reply) { return is_third(next.after(reply)); };
    if (prospect.value > Value::draw && std::ranges::any_of(next.moves(), reply_repeats)) {
        prospect = {Value::draw};
    }
    // Once a loss is certain, putting off the next capture is no use: only an error can save the game.
    const int merit = (prospect.value == Value::loss ? Prospect{Value::loss} : prospect).merit();
    return {root_move, merit, score_of(prospect)};
}

tables::Effort effort_at(search::Depth depth) {
    constexpr int depth_worth_unpacking = 4;
    return depth >= depth_worth_unpacking ? tables::Effort::unpack : tables::Effort::cached_only;
}

std::optional<Verdict> verdict_of(const std::optional<Prospect>& prospect) {
    return prospect ? std::optional(static_cast<Verdict>(static_cast<int>(prospect->value) / 2))
                    : std::nullopt;
}

}  // namespace

std::optional<tables::SetName> TablebaseProbe::set_for(const RuleSet& rules) {
    const Result<TableSet> set = TableSet::of(rules);
    return set ? std::optional(tables::SetName{set->folder(), rules.name()}) : std::nullopt;
}

tables::Catalogue TablebaseProbe::catalogue(const RuleSet& rules) {
    return TableSet::of(rules)->catalogue();
}

std::optional<std::string> TablebaseProbe::describe(const tables::Tablebase& tablebase, const Game& game) {
    const std::optional<Prospect> best = best_prospect(tablebase, game.now());
    // Without its distance, which a bad file can hide, a win may be one that the quiet plies have spoilt.
    if (!best || (best->value == Value::win && !best->distance && game.now().quiet_plies() > 0 &&
                  game.now().mover().in_hand == 0)) {
        return std::nullopt;
    }
    const std::string name(name_of(best->after_quiet_plies_of(game.now()).value));
    // A result that is slow in itself has no true distance.
    const bool has_distance = best->distance && *best->distance <= game.now().quiet_limit();
    return has_distance ? fmt::format("{} {}", name, *best->distance) : name;
}

void TablebaseProbe::prepare(const RuleSet& rules, const tables::Tablebase& tablebase) {
    for (const Sector sector : TableSet::of(rules)->sectors()) {
        if (tablebase.has(sector.number())) {
            sector.orbits();
        }
    }
}

std::vector<players::TablebaseRank> TablebaseProbe::rate(const tables::Tablebase& tablebase, const Game& game,
                                                         std::span<const search::RootMove> moves) {
    std::vector<players::TablebaseRank> ratings;
    for (const search::RootMove move : moves) {
        if (const std::optional<Prospect> known =
                prospect_of(tablebase, game.now(), VariantMove(move.code))) {
            ratings.push_back(rating_of(game, move, *known));
        }
    }
    if (ratings.empty()) {
        return {};
    }
    const players::TablebaseRank best = std::ranges::max(ratings, {}, &players::TablebaseRank::merit);
    // Where a file is lacking, the moves that are known are enough to hold a draw, but not to finish a win.
    if (ratings.size() < moves.size() &&
        (*best.score != 0 || probe(tablebase, game.now()) != Prospect{Value::draw})) {
        return {};
    }
    for (players::TablebaseRank& rating : ratings) {
        if (rating.merit == best.merit && *best.score <= 0) {
            rating.move.bonus = chance_to_err(tablebase, game.now().after(VariantMove(rating.move.code)));
        }
    }
    return ratings;
}

std::optional<Verdict> TablebaseProbe::look_up(const Position& position, search::Depth depth) const {
    return verdict_of(probe(*tablebase_, position, effort_at(depth)));
}

std::optional<Verdict> TablebaseProbe::look_up(const VariantPosition& position, search::Depth depth) const {
    return verdict_of(probe(*tablebase_, position, effort_at(depth)));
}

}  // namespace parlour::merrills
