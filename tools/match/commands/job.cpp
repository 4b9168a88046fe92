#include <algorithm>
#include <cstdio>

#include "base/text.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/report/pgn.hpp"

namespace parlour::match {
namespace {

Result<void> check_openings(const Job& job, const Openings& openings) {
    const std::vector<Opening>& listed = openings.listed();
    const bool has_positions = std::ranges::any_of(
        listed, [](const Opening& opening) { return opening.setup.position.has_value(); });
    for (const Entrant& entrant : job.plan.entrants) {
        if (has_positions && !adapter_for(entrant.proto).takes_positions()) {
            return fail(errors::bad_argument, "{} takes openings as moves, not as positions",
                        entrant.label());
        }
    }
    if (!listed.empty() && std::ssize(listed) < job.extent.rounds) {
        fmt::print(stderr, "Warning: the openings begin again after round {}.\n", listed.size());
    }
    return {};
}

/// A key of `-each` need not concern every engine, but it should concern one.
void warn_of_idle_keys(const std::vector<Entrant>& entrants) {
    const auto any = [&entrants](auto test) { return std::ranges::any_of(entrants, test); };
    if (any([](const Entrant& each) { return each.limits.margin.count() > 0; }) &&
        !any([](const Entrant& each) { return each.limits.clock || each.limits.move_time; })) {
        fmt::print(stderr, "Warning: timemargin= does nothing, since no engine has tc= or st=.\n");
    }
    if (any([](const Entrant& each) { return each.endpoint.token.has_value(); }) &&
        !any([](const Entrant& each) { return each.endpoint.address.has_value(); })) {
        fmt::print(stderr, "Warning: tokenfile= does nothing, since no engine has tcp=.\n");
    }
}

/// The engine's own name, numbered if another has it.
std::string free_name(const Plan& plan, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(plan.entrants, name, &Entrant::name) > 0; ++number) {
        name = fmt::format("{} #{}", wanted, number);
    }
    return name;
}

/// Starts one session of each entrant, so that one which cannot play stops the run before any game.
Result<void> call_roll(Plan& plan, Roster& roster) {
    plan.tournament.engines.resize(plan.entrants.size());
    for (std::size_t index = 0; index < plan.entrants.size(); ++index) {
        const auto started = roster.get({index});
        if (!started) {
            return started.error();
        }
        const Engine& engine = **started;
        Entrant& entrant = plan.entrants[index];
        if (entrant.name.empty()) {
            const std::string& own = engine.own_name();
            entrant.name = free_name(
                plan, own.empty() ? std::filesystem::path(entrant.label()).filename().string() : own);
        }
        plan.tournament.engines[index].name = entrant.name;
        if (engine.is_at_full_strength() && !entrant.limits.ends_a_search()) {
            return fail(
                errors::bad_argument,
                "{} would think for ever: give it tc=, st=, nodes=, depth= or option.Level=", entrant.name);
        }
        for (const Setting& option : entrant.options) {
            if (!engine.advertises(option.name)) {
                fmt::print(stderr, "Warning: {} does not advertise the option {}.\n", entrant.name,
                           quote(option.name));
            }
        }
    }
    return {};
}

Result<std::optional<Journal>> open_journal(const Job& job, const Openings& openings) {
    if (job.journal.empty()) {
        return std::optional<Journal>();
    }
    auto conditions = conditions_of(job.plan, openings);
    if (!conditions) {
        return conditions.error();
    }
    auto journal = Journal::open(job.journal, {job.plan.tournament, *std::move(conditions)});
    if (!journal) {
        return journal.error();
    }
    return std::optional(*std::move(journal));
}

Result<void> play_and_report(const Job& job, Openings& openings, Roster roster, Log& log, Halt& halt) {
    auto opened = open_journal(job, openings);
    if (!opened) {
        return opened.error();
    }
    Journal* const journal = *opened ? &**opened : nullptr;
    auto pgn = PgnFile::create(job.outputs.pgn, *job.plan.game, job.plan.tournament,
                               journal != nullptr && journal->is_resumed());
    if (!pgn) {
        return pgn.error();
    }
    Ledger ledger(job.plan.tournament, job.extent,
                  [&pgn](const PlayedGame& game) { return pgn->append(game); });
    if (journal != nullptr) {
        if (auto resumed = journal->resume(
                job.extent, [&ledger](PlayedGame game) { return ledger.add(std::move(game)); });
            !resumed) {
            return resumed;
        }
        if (ledger.games() > 0) {
            fmt::print(stderr, "Resuming {} after {}.\n", printable(job.journal),
                       count_of(ledger.games(), "game"));
        }
    }
    const Result<void> played =
        play_games({job.plan, openings, ledger, journal, log, halt, job.pace}, std::move(roster));
    const Result<void> closed = ledger.close();
    const Result<void> published = job.outputs.publish(ledger);
    if (!played) {
        return fail(played.error().code, "{}{}", played.error().message,
                    journal != nullptr
                        ? "; the journal keeps the games so far, and the same command goes on from there"
                        : "");
    }
    return closed ? published : closed;
}

}  // namespace

Result<void> run_job(Job job) {
    auto openings = Openings::load(job.plan);
    if (auto usable = openings ? check_openings(job, *openings) : openings.error(); !usable) {
        return usable;
    }
    if (auto writable = job.outputs.check_writable(); !writable) {
        return writable;
    }
    warn_of_idle_keys(job.plan.entrants);
    Log log;
    if (auto opened = job.log.empty() ? Result<void>() : log.open(job.log, job.logs_dialogue); !opened) {
        return opened;
    }
    Halt halt;
    const SignalWatch watch(halt);
    Roster roster(job.plan, {log, halt});
    if (auto present = call_roll(job.plan, roster); !present) {
        return present;
    }
    return play_and_report(job, *openings, std::move(roster), log, halt);
}

}  // namespace parlour::match
