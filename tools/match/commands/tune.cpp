#include <algorithm>
#include <cstdio>

#include "system/process.hpp"
#include "tools/match/cli/entrants.hpp"
#include "tools/match/cli/schedule.hpp"
#include "tools/match/cli/tuning.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/commands/roll_call.hpp"
#include "tools/match/tune/tuning_report.hpp"

namespace parlour::match {
namespace {

struct TuningJob {
    Job job;
    TuningPlan tuning;
};

Result<TuningJob> plan_tuning(const Words& words) {
    auto parsed = read_command_line(words);
    if (!parsed) {
        return parsed.error();
    }
    Flags& flags = *parsed;
    std::vector<Entrant> entrants = read_entrants(flags);
    if (entrants.size() != 1) {
        return fail(errors::bad_argument, "tune plays one -engine against itself, and was given {}",
                    entrants.size());
    }
    const Entrant& entrant = entrants.front();
    Job job{.plan = {.entrants = {entrant, entrant}, .openings = read_opening_options(flags)},
            .pace = {.concurrency = core_count()}};
    TuningPlan tuning = read_tuning(flags, entrant);
    read_job(flags, job);
    job.extent.rounds = tuning.rounds;
    Plan& plan = job.plan;
    plan.tournament.lineups = {{0, 1}};
    plan.adjudication = read_adjudication(flags, plan.tournament.rules);
    for (const std::string_view name : {"pgnout", "epdout", "json", "jsonl", "csv", "event", "site", "wait",
                                        "ratinginterval", "use-affinity"}) {
        if (flags.has(name)) {
            flags.objections().raise("-{} does not apply to tune", name);
        }
    }
    if (const auto finished = flags.finish("tune"); !finished) {
        return finished.error();
    }
    return TuningJob{std::move(job), std::move(tuning)};
}

/// Starts one engine at the least of every value and one at the most, so that a refusal comes before any
/// game.
Result<void> try_extremes(Plan& plan, const std::vector<Parameter>& parameters, EngineContext context) {
    Plan extremes = plan;
    for (const std::size_t index : {0U, 1U}) {
        Values values(parameters.size());
        std::ranges::transform(parameters, values.begin(), index == 0 ? &Parameter::least : &Parameter::most);
        for (const EngineOption& option : options_for(parameters, values, plan.entrants[index])) {
            extremes.entrants[index].set_option(option);
        }
    }
    Roster roster(extremes, context);
    const auto engine = roster.get({0});
    if (!engine) {
        return engine.error();
    }
    for (const Parameter& parameter : parameters) {
        if (const std::string option = parameter.weights_key() ? "Weights" : parameter.name;
            !(*engine)->advertises(option)) {
            return fail(errors::bad_argument, "{} has no option {} to tune", plan.entrants[0].label(),
                        quote(option));
        }
    }
    Result<void> present = call_roll(extremes, roster);
    for (const std::size_t index : {0U, 1U}) {
        extremes.entrants[index].options = plan.entrants[index].options;
    }
    plan = extremes;
    return present;
}

Result<TuningJournal> open_tuning_journal(const Job& job, const TuningPlan& tuning,
                                          const Openings& openings) {
    auto conditions = job.journal.empty() ? Conditions() : conditions_of(job.plan, openings);
    if (!conditions) {
        return conditions.error();
    }
    std::vector<std::string> parameters(tuning.parameters.size());
    std::ranges::transform(tuning.parameters, parameters.begin(), [](const Parameter& each) {
        return fmt::format("name={} start={} min={} max={} step={} rate={} real={}", printable(each.name),
                           each.start, each.least, each.most, each.step, each.rate, !each.is_whole);
    });
    (*conditions)["parameters"] = join(parameters, ", ");
    (*conditions)["rounds"] = fmt::format("{} in batches of {}", tuning.rounds, tuning.batch);
    return TuningJournal::open(job.journal, *conditions);
}

Result<void> tune_and_report(const Job& job, const TuningPlan& tuning, Openings& openings, Log& log,
                             Halt& halt) {
    auto journal = open_tuning_journal(job, tuning, openings);
    if (!journal) {
        return journal.error();
    }
    if (const std::int64_t earlier = std::ssize(journal->earlier_leads()); earlier > 0) {
        fmt::print(stderr, "Resuming {} after {}.\n", printable(job.journal), count_of(earlier, "round"));
    }
    Tuner tuner(job.plan, tuning, job.pace.concurrency, log, halt);
    const Result<void> tuned = tuner.run(openings, *journal);
    const TuningSummary summary{job.plan, tuning, tuner.history()};
    const Result<void> printed = job.outputs.print(text_report(summary));
    const Result<void> written = job.outputs.write_html(html_report(summary));
    if (!tuned) {
        return fail(tuned.error().code, "{}{}", tuned.error().message,
                    job.journal.empty()
                        ? ""
                        : "; the journal keeps the rounds so far, and the same command goes on from there");
    }
    return printed ? written : printed;
}

}  // namespace

Result<void> run_tune(const Words& words) {
    auto planned = plan_tuning(words);
    if (!planned) {
        return planned.error();
    }
    Job& job = planned->job;
    const TuningPlan& tuning = planned->tuning;
    return with_openings_and_log(job, [&](Openings& openings, Log& log, Halt& halt) {
        const Result<void> present = try_extremes(job.plan, tuning.parameters, {log, halt});
        return present ? tune_and_report(job, tuning, openings, log, halt) : present;
    });
}

}  // namespace parlour::match
