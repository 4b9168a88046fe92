#include "tools/match/commands/roll_call.hpp"

#include <algorithm>
#include <cstdio>

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/xdg.hpp"
#include "tools/match/plan/tables.hpp"

namespace parlour::match {
namespace {

/// A key of `-each` need not concern every engine, but it should concern one.
void warn_of_idle_keys(const std::vector<Entrant>& entrants) {
    const auto any = [&entrants](auto test) { return std::ranges::any_of(entrants, test); };
    if (any([](const Entrant& each) { return each.limits.margin.count() > 0; }) &&
        !any([](const Entrant& each) { return each.limits.is_timed(); })) {
        fmt::print(stderr, "Warning: timemargin= does nothing, since no engine has tc= or st=.\n");
    }
    if (any([](const Entrant& each) { return each.endpoint.token.has_value(); }) &&
        !any([](const Entrant& each) { return each.endpoint.address.has_value(); })) {
        fmt::print(stderr, "Warning: tokenfile= does nothing, since no engine has tcp=.\n");
    }
}

/// The engine's own name, numbered if another has it.
std::string free_name(const Plan& plan, const Entrant& entrant, const Engine& engine) {
    const std::string wanted = engine.own_name().empty()
                                   ? std::filesystem::path(entrant.label()).filename().string()
                                   : engine.own_name();
    std::string name = wanted;
    for (int number = 2; std::ranges::count(plan.entrants, name, &Entrant::name) > 0; ++number) {
        name = fmt::format("{} #{}", wanted, number);
    }
    return name;
}

/// Parlour takes each of these at any time, but uses it only with another.
Result<void> refuse_idle_options(const Entrant& entrant, const Engine& engine) {
    const auto value_of = [&engine](std::string_view name) {
        const std::string value = engine.option_value(name).value_or("");
        return value == "<empty>" ? "" : to_lower(value);
    };
    const bool is_full = engine.is_at_full_strength();
    const std::string weights = value_of("Weights");
    for (const std::string_view term : split(weights, ',')) {
        if (!trim(term).empty() && trim(term).starts_with("search.") != is_full) {
            return fail(errors::bad_argument,
                        "{} plays at {}, which does not use Weights such as {}: only {} does", entrant.name,
                        is_full ? "full strength" : "a level", quote(trim(term)),
                        is_full ? "an option.Level= or option.Skill=" : "full strength");
        }
    }
    struct Need {
        std::string_view option;
        bool is_met;
        std::string_view what;
    };
    for (const auto& [option, is_met, what] : {Need{"EvalFile", is_full, "at full strength"},
                                               Need{"BookFile", is_full && value_of("OwnBook") == "true",
                                                    "at full strength with option.OwnBook=true"},
                                               Need{"RatingsFile", value_of("UCI_LimitStrength") == "true",
                                                    "with option.UCI_LimitStrength=true"}}) {
        if (!is_met && !value_of(option).empty()) {
            return fail(errors::bad_argument, "{} would not use its {}, which counts only {}", entrant.name,
                        option, what);
        }
    }
    return {};
}

Result<void> check_strength(const Entrant& entrant, const Engine& engine) {
    if (first_word(engine.own_name()) == "Parlour") {
        if (auto used = refuse_idle_options(entrant, engine); !used) {
            return used;
        }
    }
    if (engine.is_at_full_strength() && !entrant.limits.ends_a_search()) {
        return fail(
            errors::bad_argument,
            "{} would think for ever: give it tc=, st=, nodes=, depth= or option.Level=", entrant.name);
    }
    return {};
}

void warn_of_options(const Entrant& entrant, const Engine& engine) {
    for (const EngineOption& option : entrant.options) {
        if (!engine.advertises(option.name)) {
            fmt::print(stderr, "Warning: {} does not advertise the option {}.\n", entrant.name,
                       quote(option.name));
        }
    }
    // As when a wrapper script sets it.
    const std::string own_path = engine.option_value(table_path_option).value_or("");
    if (const auto usual = data_folder();
        own_path != engine.table_path().value_or("") && (!usual || own_path != *usual)) {
        fmt::print(stderr,
                   "Warning: {} plays without the tables in {}, since no option.TablePath= names them.\n",
                   entrant.name, printable(own_path));
    }
}

}  // namespace

Result<void> call_roll(Plan& plan, Roster& roster) {
    warn_of_idle_keys(plan.entrants);
    plan.tournament.engines.resize(plan.entrants.size());
    for (std::size_t index = 0; index < plan.entrants.size(); ++index) {
        const auto started = roster.get({index});
        if (!started) {
            return started.error();
        }
        const Engine& engine = **started;
        Entrant& entrant = plan.entrants[index];
        if (entrant.name.empty()) {
            entrant.name = free_name(plan, entrant, engine);
        }
        plan.tournament.engines[index].name = entrant.name;
        if (const auto path = engine.table_path()) {
            const auto folder = path->empty() ? "" : entrant.endpoint.program.directory / *path;
            entrant.tables = {folder, describe_tables(folder, plan)};
        }
        for (const std::string_view option : {"EvalFile", "BookFile", "RatingsFile"}) {
            const auto file = entrant.endpoint.program.directory / engine.option_value(option).value_or("");
            if (!entrant.endpoint.address && has_contents(file)) {
                entrant.files.emplace(option, file);
            }
        }
        if (auto sound = check_strength(entrant, engine); !sound) {
            return sound;
        }
        warn_of_options(entrant, engine);
    }
    return {};
}

}  // namespace parlour::match
