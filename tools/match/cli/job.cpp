#include "tools/match/cli/job.hpp"

#include <algorithm>
#include <limits>

#include "system/process.hpp"
#include "tools/match/cli/outputs.hpp"
#include "tools/match/cli/rules.hpp"

namespace parlour::match {
namespace {

/// `3,5,7-11`; or, with no list, all that may be used.
std::vector<int> read_processors(Flags& flags) {
    const std::vector<int> usable = usable_processors();
    const std::string list = flags.text("use-affinity").value_or("");
    std::vector<int> chosen;
    for (const std::string_view item : list.empty() ? std::vector<std::string_view>() : split(list, ',')) {
        const std::vector<std::string_view> ends = split(item, '-');
        const auto first = std::ranges::find(usable, parse_integer<int>(trim(ends.front())));
        const auto last = std::ranges::find(usable, parse_integer<int>(trim(ends.back())));
        if (ends.size() > 2 || first > last || last == usable.end()) {
            flags.value("use-affinity")
                .refuse(fmt::format("processors such as 0,2-3, from among {}", join(usable, ",")));
            return {};
        }
        chosen.insert(chosen.end(), first, last + 1);
    }
    return list.empty() ? usable : chosen;
}

void read_pace(Flags& flags, Pace& pace) {
    constexpr int most_at_once = 1024;
    if (const auto count = flags.number("concurrency", -most_at_once, most_at_once)) {
        // 0 is every core, and -2 all but two.
        pace.concurrency = *count > 0 ? *count : std::max(core_count() + *count, 1);
    }
    if (const auto interval = flags.number("ratinginterval", 0, most_rounds); interval > 0) {
        pace.rating_interval = interval;
    }
    pace.wait = Milliseconds(flags.number("wait", 0, most_milliseconds).value_or(0));
    if (flags.has("use-affinity")) {
        pace.processors = read_processors(flags);
    }
}

LogOptions read_log_options(Flags& flags) {
    LogOptions log;
    if (flags.has("log")) {
        FlagKeys keys = flags.keys("log", "file");
        log = {.path = keys.need("file").text().value_or(""),
               .has_dialogue = keys.take("engine").boolean().value_or(false),
               .appends = keys.take("append").boolean().value_or(true)};
        keys.finish();
    }
    if (flags.has("debug")) {
        log.path = log.path.empty() ? "/dev/stderr" : log.path;
        log.has_dialogue = true;
    }
    return log;
}

/// The openings, and each engine's program and the files among its arguments.
std::vector<std::string> inputs_of(const Plan& plan) {
    std::vector inputs{plan.openings.file};
    for (const Entrant& entrant : plan.entrants) {
        const protocol::Program& program = entrant.endpoint.program;
        if (const auto binary = protocol::locate(program)) {
            inputs.push_back(*binary);
        }
        for (const std::string& argument : program.arguments) {
            if (std::error_code ignored; is_regular_file(program.directory / argument, ignored)) {
                inputs.push_back(program.directory / argument);
            }
        }
    }
    return inputs;
}

}  // namespace

void read_job(Flags& flags, Job& job) {
    read_rules(flags, job.plan);
    job.plan.tournament.seed =
        flags.number<std::uint64_t>("srand", 0, std::numeric_limits<std::uint64_t>::max()).value_or(1);
    read_pace(flags, job.pace);
    job.journal = read_path(flags, "journal");
    job.log = read_log_options(flags);
    job.outputs = read_outputs(flags, {inputs_of(job.plan), job.journal, job.log.path});
}

}  // namespace parlour::match
