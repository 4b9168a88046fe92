#include <algorithm>

#include "tools/match/cli/entrants.hpp"
#include "tools/match/cli/schedule.hpp"
#include "tools/match/commands/commands.hpp"

namespace parlour::match {
namespace {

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

}  // namespace

Result<Job> plan_match(const Words& words) {
    auto flags = read_command_line(words);
    if (!flags) {
        return flags.error();
    }
    Objections& objections = flags->objections();
    Job job{.plan = {.entrants = read_entrants(*flags), .openings = read_opening_options(*flags)}};
    Plan& plan = job.plan;
    read_job(*flags, job);
    if (auto sound = objections.status() ? check_entrants(plan.entrants, plan.tournament.rules.sides())
                                         : objections.status();
        !sound) {
        return sound.error();
    }
    job.extent = read_schedule(*flags, plan);
    plan.adjudication = read_adjudication(*flags, plan.tournament.rules);
    if (const auto finished = flags->finish("a match"); !finished) {
        return finished.error();
    }
    return job;
}

}  // namespace parlour::match
