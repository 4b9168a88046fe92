#include <algorithm>

#include "tools/match/cli/common.hpp"
#include "tools/match/cli/entrants.hpp"
#include "tools/match/commands/commands.hpp"

namespace parlour::match {
namespace {

Flags match_flags() {
    using enum Flag::Takes;
    return job_flags() + Flags{{"engine", words},
                               {"tournament"},
                               {"rounds"},
                               {"games"},
                               {"repeat", perhaps_a_word},
                               {"recover", nothing},
                               {"openings", words},
                               {"sprt", words},
                               {"draw", words},
                               {"resign", words},
                               {"maxmoves"},
                               {"shard"}};
}

OpeningOptions read_opening_options(Arguments& arguments) {
    constexpr auto formats = std::to_array<std::string_view>({"epd", "fen", "pgn", "ogn", "moves"});
    constexpr auto orders = std::to_array<std::string_view>({"sequential", "random"});
    Keys keys = arguments.keys("openings");
    const auto format = keys.take("format").one_of(formats);
    const auto order = keys.take("order").one_of(orders);
    OpeningOptions options{.file = keys.take("file").text().value_or(""),
                           .has_only_positions = format && *format < 2,
                           .is_shuffled = order == 1U,
                           .plies = keys.take("plies").integer(0, 10'000),
                           .start = keys.take("start").integer(1, most_rounds).value_or(1)};
    keys.finish();
    if (options.file.empty() && (format || order == 0U)) {
        arguments.objections().raise("-openings format= and order=sequential need file=");
    }
    // Each random opening depends on all those before it.
    constexpr int latest_random_start = 100'000;
    if (options.file.empty() && options.start > latest_random_start) {
        arguments.objections().raise(
            "-openings start= is at most {} with no file; for other openings, change -srand",
            latest_random_start);
    }
    return options;
}

Adjudication read_adjudication(Arguments& arguments, const Rules& rules) {
    constexpr int most = 1'000'000;
    Adjudication adjudication{.most_moves = arguments.value("maxmoves").integer(1, most)};
    if (arguments.has("draw")) {
        Keys keys = arguments.keys("draw");
        adjudication.draw = {keys.take("movenumber").integer(0, most).value_or(0),
                             keys.take("movecount").integer(1, most).value_or(1),
                             keys.take("score").integer(0, most).value_or(0)};
        keys.finish();
    }
    if (arguments.has("resign")) {
        Keys keys = arguments.keys("resign");
        adjudication.resign = {keys.take("movecount").integer(1, most).value_or(1),
                               keys.need("score").integer(0, most).value_or(0),
                               keys.take("twosided").on_or_off().value_or(false)};
        keys.finish();
    }
    if ((adjudication.draw || adjudication.resign) && rules.players > 2) {
        arguments.objections().raise("-draw and -resign are for two seats");
    }
    return adjudication;
}

Shard read_shard(const Value& value) {
    const std::string text = value.text().value_or("1/1");
    const auto fields = split(text, '/');
    const auto count = parse_integer(fields.back(), 1, most_rounds);
    const auto index = fields.size() == 2 && count ? parse_integer(fields.front(), 1, *count) : std::nullopt;
    if (!index) {
        value.refuse("I/N with I from 1 to N, such as 2/4");
        return {};
    }
    return {*index, *count};
}

Result<void> check_entrants(const std::vector<Entrant>& entrants, std::size_t sides) {
    // There is a lineup for each choice of engines, so their number grows very fast with the sides.
    const std::size_t most = sides == 2 ? most_engines : 32;
    if (entrants.size() < 2 || entrants.size() > most) {
        return fail(errors::bad_argument, "a match needs from 2 to {} of -engine, not {}", most,
                    entrants.size());
    }
    for (const Entrant& entrant : entrants) {
        if (!entrant.name.empty() && std::ranges::count(entrants, entrant.name, &Entrant::name) > 1) {
            return fail(errors::bad_argument, "two engines have the name {}", quote(entrant.name));
        }
    }
    return {};
}

void read_lineups(Arguments& arguments, Plan& plan) {
    constexpr auto kinds = std::to_array<std::string_view>({"gauntlet", "roundrobin", "round-robin"});
    Tournament& tournament = plan.tournament;
    const bool is_gauntlet = arguments.value("tournament").one_of(kinds) == 0U;
    tournament.lineups =
        (is_gauntlet ? gauntlet : round_robin)(plan.entrants.size(), tournament.rules.sides());

    const int every_seat = tournament.games_per_lineup();
    const Value games = arguments.value("games");
    const int wanted = games.integer(1, 1000).value_or(every_seat);
    if (wanted != 1 && wanted != every_seat) {
        games.refuse(
            fmt::format("1, or {} to play each round from every seat; -rounds sets the length", every_seat));
    }
    if (const Value repeat = arguments.value("repeat"); repeat.text().value_or("2") != "2") {
        repeat.refuse("2, or no number");
    }
    tournament.plays_every_seat = wanted > 1 || arguments.has("repeat");
}

}  // namespace

Result<Job> plan_match(const Words& words) {
    auto parsed = Arguments::parse(words, match_flags());
    if (!parsed) {
        return parsed.error();
    }
    Arguments& arguments = *parsed;
    Objections& objections = arguments.objections();
    Job job{.plan = {.entrants = read_entrants(arguments), .openings = read_opening_options(arguments)}};
    Plan& plan = job.plan;
    read_job(arguments, job);
    if (auto sound = objections.status() ? check_entrants(plan.entrants, plan.tournament.rules.sides())
                                         : objections.status();
        !sound) {
        return sound.error();
    }
    read_lineups(arguments, plan);
    plan.adjudication = read_adjudication(arguments, plan.tournament.rules);
    job.extent = {.shard = read_shard(arguments.value("shard")), .sprt = read_sprt(arguments)};
    job.extent.rounds =
        arguments.value("rounds").integer(1, most_rounds).value_or(job.extent.sprt ? 100'000 : 2);

    if (job.extent.sprt && plan.entrants.size() != 2) {
        objections.raise("-sprt compares two engines, not {}", plan.entrants.size());
    }
    if (plan.game->has_deals && plan.openings.file.empty() && plan.openings.plies > 0) {
        objections.raise("a round of {} begins with a deal, so -openings plies= needs file=",
                         plan.game->name);
    }
    if (!objections.status()) {
        return objections.status().error();
    }
    return job;
}

}  // namespace parlour::match
