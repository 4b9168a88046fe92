#include <algorithm>

#include "protocol/scales.hpp"
#include "system/process.hpp"
#include "tools/match/cli/entrants.hpp"
#include "tools/match/cli/outputs.hpp"
#include "tools/match/commands/commands.hpp"

namespace parlour::match {
namespace {

using protocol::skill_per_level;
using protocol::top_level;

constexpr double usual_error = 40;

/// The players from the strongest down: the levels, and the skills between them that tie them to random play.
std::vector<Competitor> make_ladder(const std::vector<int>& levels) {
    std::vector<Competitor> ladder;
    // Below level 1 strength climbs fastest, and a lopsided pairing tells little.
    const auto step_below = [](int skill) {
        return skill > skill_per_level ? skill_per_level / 2 : skill_per_level / 4;
    };
    for (int skill = std::ranges::max(levels) * skill_per_level; skill >= 0; skill -= step_below(skill)) {
        const int level = skill / skill_per_level;
        if (skill % skill_per_level == 0 && std::ranges::count(levels, level) > 0) {
            ladder.push_back({fmt::format("Level {}", level), level, skill});
        } else {
            ladder.push_back({fmt::format("Skill {}", skill), std::nullopt, skill});
        }
    }
    return ladder;
}

/// Each player meets the one below, and each level the level below, or random play.
std::vector<Lineup> pair_neighbours(const std::vector<Competitor>& ladder) {
    std::vector<Lineup> lineups;
    std::size_t level_above = 0;
    for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
        lineups.push_back({rung - 1, rung});
        if (ladder[rung].level || rung + 1 == ladder.size()) {
            lineups.push_back({std::exchange(level_above, rung), rung});
        }
    }
    return lineups;
}

/// A lopsided pairing may never reach the error, so it stops at four times the rounds that an even one needs.
std::int32_t most_rounds_for(double error) {
    const double games = std::pow(z95 * normalized_elo_scale / error, 2);
    return std::max(static_cast<std::int32_t>(4 * games / 2), 50);
}

Entrant enter(Entrant common, const Competitor& rung) {
    common.name = rung.name;
    common.options.push_back(
        {rung.level ? "Level" : "Skill", std::to_string(rung.level ? *rung.level : *rung.skill)});
    return common;
}

}  // namespace

Result<Job> plan_calibration(const Words& words) {
    auto parsed = read_command_line(words);
    if (!parsed) {
        return parsed.error();
    }
    Flags& flags = *parsed;
    const Entrant common = read_entrant(flags);
    if (common.option("Level") || common.option("Skill") || common.option("UCI_LimitStrength") ||
        common.option("UCI_Elo") || !common.name.empty()) {
        flags.objections().raise("calibrate sets each player's name and strength itself");
    }
    const std::vector<int> levels =
        flags.has("levels") ? flags.value("levels").integers(1, top_level) : std::vector{1, 2, 3, 4, 5};
    const double error = flags.number("error", 1.0, 1000.0).value_or(usual_error);

    Job job{.extent = {.rounds = most_rounds_for(error), .error = error},
            .pace = {.concurrency = core_count(), .most_time = flags.value("maxtime").seconds()}};
    Tournament& tournament = job.plan.tournament;
    tournament.engines = make_ladder(levels);
    tournament.lineups = pair_neighbours(tournament.engines);
    for (const Competitor& rung : tournament.engines) {
        job.plan.entrants.push_back(enter(common, rung));
    }
    read_job(flags, job);
    job.outputs.wanted_ratings = read_wanted_ratings(flags);
    if (const auto finished = flags.finish("calibrate"); !finished) {
        return finished.error();
    }
    return job;
}

}  // namespace parlour::match
