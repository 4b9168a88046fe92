#include <algorithm>
#include <cstdio>

#include "base/text.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/commands/roll_call.hpp"
#include "tools/match/play/exhaustion.hpp"
#include "tools/match/report/game_files.hpp"

namespace parlour::match {
namespace {

/// A journal keeps each move's search, so that any report can be made from it later.
std::optional<CommentFields> fields_to_keep(const Job& job) {
    if (job.journal.empty() && job.outputs.jsonl.empty()) {
        return job.outputs.pgn.comments;
    }
    CommentFields fields = job.outputs.pgn.comments.value_or(CommentFields());
    fields.push_back(nodes_label);
    return fields;
}

Result<void> check_openings(const Job& job, const Openings& openings) {
    const std::vector<Opening>& listed = openings.listed();
    if (const Plan& plan = job.plan;
        plan.game->has_deals && plan.openings.file.empty() && plan.openings.plies > 0) {
        return fail(errors::bad_argument,
                    "a round of {} begins with a deal, so -openings plies= needs file=", plan.game->name);
    }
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
    auto files = GameFiles::create(job.outputs, *job.plan.game, job.plan.tournament,
                                   journal != nullptr && journal->is_resumed());
    if (!files) {
        return files.error();
    }
    Ledger ledger(job.plan.tournament, job.extent,
                  [&files](const PlayedGame& game) { return files->append(game); });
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
    const Result<void> played = play_games(
        {job.plan, openings, ledger, journal, log, halt, job.pace, fields_to_keep(job)}, std::move(roster));
    const Result<void> closed = catch_exhaustion([&] { return ledger.close(); });
    const Result<void> published = catch_exhaustion([&] { return job.outputs.publish(ledger); });
    if (!played) {
        return fail(played.error().code, "{}{}", played.error().message,
                    journal != nullptr
                        ? "; the journal keeps the games so far, and the same command goes on from there"
                        : "");
    }
    return closed ? published : closed;
}

}  // namespace

Result<void> with_openings_and_log(const Job& job,
                                   const std::function<Result<void>(Openings&, Log&, Halt&)>& play) {
    auto openings = Openings::load(job.plan);
    if (auto usable = openings ? check_openings(job, *openings) : openings.error(); !usable) {
        return usable;
    }
    if (auto writable = job.outputs.check_reports(); !writable) {
        return writable;
    }
    Log log;
    if (auto opened = log.open(job.log); !opened) {
        return opened;
    }
    Halt halt;
    const SignalWatch watch(halt);
    return play(*openings, log, halt);
}

Result<void> run_job(Job job) {
    return with_openings_and_log(job, [&job](Openings& openings, Log& log, Halt& halt) {
        Roster roster(job.plan, {log, halt});
        const Result<void> present = call_roll(job.plan, roster);
        return present ? play_and_report(job, openings, std::move(roster), log, halt) : present;
    });
}

}  // namespace parlour::match
