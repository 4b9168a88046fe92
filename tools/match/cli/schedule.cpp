#include "tools/match/cli/schedule.hpp"

#include <array>

namespace parlour::match {
namespace {

std::vector<Lineup> read_lineups(Flags& flags, const Plan& plan) {
    constexpr auto kinds = std::to_array<std::string_view>({"gauntlet", "roundrobin"});
    const std::size_t engines = plan.entrants.size();
    const std::size_t sides = plan.tournament.rules.sides();
    // In a round robin the seeded engines meet everyone too, so -seeds is honoured there as well.
    const std::size_t seeds = flags.number<std::size_t>("seeds", 0, most_engines).value_or(1);
    return flags.value("tournament").one_of(kinds) == 0U
               ? gauntlet(engines, sides, std::max<std::size_t>(seeds, 1))
               : round_robin(engines, sides);
}

/// A lineup plays `-games` times `-rounds` games, as in fastchess and cutechess-cli. Our rounds have one
/// opening each, so `-games 20` makes ten of them for each of theirs.
std::int32_t read_rounds(Flags& flags, Tournament& tournament, std::int32_t usual_rounds) {
    const int every_seat = static_cast<int>(tournament.lineups.front().size());
    std::optional<int> repeat;
    if (const auto text = flags.text("repeat")) {
        repeat = text->empty() ? 2 : flags.number("repeat", 1, 2);
    }
    int games = flags.number("games", 1, most_rounds).value_or(1);
    if (games == 1 && repeat.value_or(flags.has("games") ? 1 : 2) == 2) {
        games = every_seat;
    }
    const std::int64_t total =
        std::int64_t{games} * flags.number("rounds", 1, most_rounds).value_or(usual_rounds);
    tournament.plays_every_seat = games > 1 && repeat != 1 && total % every_seat == 0;
    const std::int64_t rounds = total / tournament.games_per_lineup();
    if (rounds > most_rounds) {
        flags.objections().raise("-games and -rounds together make more than {} rounds", most_rounds);
    }
    return static_cast<std::int32_t>(std::min<std::int64_t>(rounds, most_rounds));
}

}  // namespace

OpeningOptions read_opening_options(Flags& flags) {
    constexpr auto formats = std::to_array<std::string_view>({"epd", "fen", "pgn", "ogn", "moves"});
    constexpr auto orders = std::to_array<std::string_view>({"sequential", "random"});
    FlagKeys keys = flags.keys("openings");
    const auto format = keys.take("format").one_of(formats);
    const auto order = keys.take("order").one_of(orders);
    OpeningOptions options{.file = keys.take("file").text().value_or(""),
                           .has_only_positions = format && *format < 2,
                           .is_shuffled = order == 1U,
                           .plies = keys.take("plies").number(0, 10'000),
                           .start = keys.take("start").number(1, most_rounds).value_or(1)};
    keys.finish();
    if (options.file.empty() && (format || order == 0U)) {
        flags.objections().raise("-openings format= and order=sequential need file=");
    }
    // Each random opening depends on all those before it, so a late start is slow.
    constexpr int latest_random_start = 100'000;
    if (options.file.empty() && options.start > latest_random_start) {
        flags.objections().raise(
            "-openings start= is at most {} with no file; for other openings, change -srand",
            latest_random_start);
    }
    return options;
}

Adjudication read_adjudication(Flags& flags, const Rules& rules) {
    constexpr int most = 1'000'000;
    Adjudication adjudication;
    if (const auto moves = flags.number("maxmoves", 0, most); moves > 0) {
        adjudication.most_moves = moves;
    }
    if (flags.has("draw")) {
        FlagKeys keys = flags.keys("draw");
        adjudication.draw = {keys.take("movenumber").number(0, most).value_or(0),
                             keys.take("movecount").number(1, most).value_or(1),
                             keys.take("score").number(0, most).value_or(0)};
        keys.finish();
    }
    if (flags.has("resign")) {
        FlagKeys keys = flags.keys("resign");
        adjudication.resign = {keys.take("movecount").number(1, most).value_or(1),
                               keys.take("score").number(0, most).value_or(0),
                               keys.take("twosided").boolean().value_or(false)};
        keys.finish();
    }
    if ((adjudication.draw || adjudication.resign) && rules.players > 2) {
        flags.objections().raise("-draw and -resign are for two seats");
    }
    return adjudication;
}

std::optional<Sprt> read_sprt(Flags& flags) {
    if (!flags.has("sprt")) {
        return std::nullopt;
    }
    FlagKeys keys = flags.keys("sprt");
    Sprt sprt{.elo0 = keys.need("elo0").number(-1000.0, 1000.0).value_or(0),
              .elo1 = keys.need("elo1").number(-1000.0, 1000.0).value_or(1)};
    sprt.alpha = keys.take("alpha").number(1e-9, 0.49).value_or(sprt.alpha);
    sprt.beta = keys.take("beta").number(1e-9, 0.49).value_or(sprt.beta);
    const std::array models{name_of(Sprt::Model::normalized), name_of(Sprt::Model::logistic)};
    sprt.model = static_cast<Sprt::Model>(keys.take("model").one_of(models).value_or(0));
    keys.finish();
    if (sprt.elo0 >= sprt.elo1) {
        flags.objections().raise("-sprt needs elo0 below elo1");
    }
    return sprt;
}

Extent read_schedule(Flags& flags, Plan& plan) {
    Tournament& tournament = plan.tournament;
    tournament.lineups = read_lineups(flags, plan);
    tournament.swaps_seats = !flags.has("noswap");
    tournament.is_reversed = flags.has("reverse");
    const auto [shard, shards] = flags.value("shard").share_of(most_rounds);
    Extent extent{.shard = {shard, shards}, .sprt = read_sprt(flags)};
    extent.rounds = read_rounds(flags, tournament, extent.sprt ? 100'000 : 2);
    if (extent.sprt && plan.entrants.size() != 2) {
        flags.objections().raise("-sprt compares two engines, not {}", plan.entrants.size());
    }
    return extent;
}

}  // namespace parlour::match
