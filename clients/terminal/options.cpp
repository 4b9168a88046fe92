#include "clients/terminal/options.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "cli/flags.hpp"

namespace parlour::terminal {
namespace {

template <auto Member, bool Value = true>
Result<void> set_switch(Options& options, std::string_view /*value*/) {
    options.*Member = Value;
    return {};
}

template <auto Member>
Result<void> set_text(Options& options, std::string_view value) {
    options.*Member = value;
    return {};
}

template <auto Member>
Result<void> set_engine_text(Options& options, std::string_view value) {
    options.engine.*Member = value;
    return {};
}

Result<void> add_level(Options& options, std::string_view value) {
    const auto level = Level::parse(value);
    if (!level) {
        return level.error();
    }
    options.levels.push_back(*level);
    return {};
}

Result<void> store_time(std::optional<std::chrono::milliseconds>& into, std::string_view text, int least) {
    std::optional<int> count;
    auto stored = store_number(count, text, least, 3'600'000);
    into = std::chrono::milliseconds(count.value_or(0));
    return stored;
}

Result<void> set_seed(Options& options, std::string_view value) {
    if (trim(value).empty() || printable(value) != value) {
        return fail(errors::bad_value, "a seed is some printable text, not {}", quote(value));
    }
    options.setup.seed = value;
    return {};
}

/// It is tried on a setup that no game has, so that giving a default counts too.
bool changes_setup(const Option& option, std::string_view value) {
    const Setup blank{.rules = {.players = 0}};
    Options trial{.setup = blank};
    return option.apply(trial, value) && trial.setup != blank;
}

}  // namespace

Result<Options> parse_options(std::span<const std::string> arguments, std::span<const Option> known,
                              const FlagAdvice& advise) {
    std::vector<Flag> flags;
    std::map<std::string, const Option*> by_name;
    for (const Option& option : known) {
        std::vector<std::string_view> names{option.name};
        names.insert(names.end(), option.aliases.begin(), option.aliases.end());
        for (const std::string_view name : names) {
            by_name[std::string(name)] = &option;
            flags.push_back({std::string(name), std::string(option.value)});
        }
    }
    const auto given = split_flags({arguments.begin(), arguments.end()}, flags, advise);
    if (!given) {
        return given.error();
    }
    Options options;
    for (const auto& [name, value] : *given) {
        if (name.empty()) {
            options.words.push_back(value);
            continue;
        }
        const Option& option = *by_name.at(name);
        if (const auto applied = option.apply(options, value); !applied) {
            return applied.error().within("--" + name);
        }
        if (options.rule_option.empty() && changes_setup(option, value)) {
            options.rule_option = "--" + name;
        }
    }
    return options;
}

Result<void> store_number(std::optional<int>& into, std::string_view text, int least, int most) {
    into = parse_integer(text, least, most);
    if (!into) {
        return fail(errors::bad_value, "{} is not a whole number from {} to {}", quote(text), least, most);
    }
    return {};
}

Result<void> store_seat(Options& options, std::string_view text) {
    std::optional<int> number;
    auto stored = store_number(number, text.substr(text.starts_with('p') ? 1 : 0), 1, max_seats);
    options.seat = seat_at(number.value_or(1) - 1);
    return stored;
}

Option position_option(std::string_view help) {
    return {"position", "TEXT", help, [](Options& options, std::string_view value) -> Result<void> {
                options.setup.position = value;
                return {};
            }};
}

Option variant_option(std::string_view help) {
    return {"variant", "NAME", help, [](Options& options, std::string_view value) -> Result<void> {
                options.setup.rules.variant = value;
                return {};
            }};
}

std::vector<Option> play_options() {
    return {
        {"hotseat", "", "a person in every seat, at one keyboard", set_switch<&Options::hotseat>},
        {"bot-vs-bot", "", "a bot in every seat", set_switch<&Options::bot_vs_bot>},
        {"seed", "TEXT", "the same seed gives the same game (a fresh one)", set_seed},
        {"resume", "", "go on with the last unfinished game", set_switch<&Options::resume>},
        {"load", "FILE", "go on from a record", set_text<&Options::load>},
        {"replay", "FILE", "step through a record", set_text<&Options::replay>},
        {"pace", "MS", "how long a passing picture stays on a terminal (500)",
         [](Options& options, std::string_view value) { return store_time(options.pace, value, 0); }},
    };
}

std::vector<Option> bot_options(std::string_view level_help, std::string_view time_help) {
    return {
        {"level", "1..5|max", level_help, add_level},
        {"movetime", "MS", time_help,
         [](Options& options, std::string_view value) {
             return store_time(options.engine.move_time, value, 1);
         }},
        {"engine", "COMMAND", "the engine to start (parlour-engine)",
         set_engine_text<&EngineOptions::command>},
        {"connect", "HOST:PORT", "use an engine that is listening there",
         set_engine_text<&EngineOptions::address>},
        {"token-file", "FILE", "the token which that engine asks for",
         set_engine_text<&EngineOptions::token_file>},
    };
}

std::vector<Option> file_options() {
    return {{"number", "N", "which game of a file that holds several (1)",
             [](Options& options, std::string_view value) {
                 return store_number(options.number, value, 1, 99'999'999);
             }}};
}

std::vector<Option> look_options() {
    return {
        {"ascii", "", "draw in plain ASCII", set_switch<&Options::ascii>},
        {"colour", "", "use colour, even off a terminal", set_switch<&Options::colour>, {"color", "ansi"}},
        {"no-colour",
         "",
         "use none",
         set_switch<&Options::colour, false>,
         {"no-color", "nocolour", "nocolor", "no-ansi", "noansi"}},
        {"quiet", "", "print the result, without boards or narration", set_switch<&Options::quiet>},
    };
}

std::vector<Option> pick_options() {
    return {
        {"no-pick",
         "",
         "type, rather than choose with the keys",
         set_switch<&Options::pick, false>,
         {"nopick"}},
    };
}

std::vector<Option> help_options() {
    return {{"help", "", "this text", set_switch<&Options::help>},
            {"version", "", "the version", set_switch<&Options::version>}};
}

}  // namespace parlour::terminal
