#include <cstdio>

#include "tools/match/cli/entrants.hpp"
#include "tools/match/cli/rules.hpp"
#include "tools/match/commands/commands.hpp"
#include "tools/match/engines/protocol_checks.hpp"

namespace parlour::match {
namespace {

Result<Plan> plan_check(const Words& words) {
    auto flags = read_command_line(words);
    if (!flags) {
        return flags.error();
    }
    Plan plan{.entrants = {read_entrant(*flags, flags->keys("engine"))}};
    Limits& limits = plan.entrants.front().limits;
    if (flags->keys_of_each("engine").size() > 1 || limits.ends_a_search()) {
        flags->objections().raise("check takes one -engine, and sets the limits itself");
    }
    limits.move_time = Milliseconds(1);
    read_rules(*flags, plan);
    if (const auto finished = flags->finish("check"); !finished) {
        return finished.error();
    }
    return plan;
}

/// Each check has a fresh session, so that one failure does not cause the next.
Result<void> run_one_check(const ProtocolCheck& check, const Plan& plan, const Referee& game,
                           EngineContext context) {
    const Entrant& entrant = plan.entrants.front();
    auto engine = Engine::start(entrant, plan.tournament, context);
    if (!engine) {
        return engine.error();
    }
    const auto passed = check.run({*engine, game, std::min(entrant.limits.timeout, Milliseconds(2000))});
    return passed ? passed
                  : fail(passed.error().code, "{}{}", passed.error().message,
                         engine->conversation().last_words());
}

}  // namespace

Result<void> run_check(const Words& words) {
    const auto plan = plan_check(words);
    const auto game =
        plan ? plan->game->start({.rules = plan->tournament.rules, .seed = "check"}) : plan.error();
    if (!game) {
        return game.error();
    }
    const Proto proto = plan->entrants.front().proto;
    Log log;
    const Halt halt;
    constexpr std::array needs{"every match needs it", "a timed match needs it", "no match needs it"};
    std::array<int, needs.size()> failures{};
    for (const ProtocolCheck& check : protocol_checks()) {
        if (check.is_literal && proto != Proto::uci && proto != Proto::ugi) {
            continue;
        }
        const auto passed = run_one_check(check, *plan, **game, {log, halt});
        const auto need = static_cast<std::size_t>(check.need);
        fmt::print("{:4}  {:32}{}\n", passed ? "ok" : "FAIL", check.name, needs[need]);
        if (!passed) {
            fmt::print("      {}\n", passed.error().message);
            ++failures[need];
        }
        static_cast<void>(std::fflush(stdout));
        if (!passed && passed.error().code == errors::cannot_start) {
            return fail(errors::cannot_start, "the engine cannot play a match");
        }
    }
    if (failures[0] > 0) {
        return fail(errors::cannot_start, "the engine cannot play a match");
    }
    fmt::print("The engine can play a match{}.\n",
               failures[1] > 0 ? ", but may lose a timed one on time" : "");
    return {};
}

}  // namespace parlour::match
