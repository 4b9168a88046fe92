#include "clients/terminal/app/flags.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "clients/core/coach/puzzles.hpp"

namespace parlour::terminal {
namespace {

template <auto Member, bool Value = true>
Result<void> set_switch(ClientOptions& options, std::string_view /*value*/) {
    options.*Member = Value;
    return {};
}

template <auto Member>
Result<void> set_text(ClientOptions& options, std::string_view value) {
    options.*Member = value;
    return {};
}

template <auto Member>
Result<void> set_engine_text(ClientOptions& options, std::string_view value) {
    options.engine.*Member = value;
    return {};
}

template <auto Parse>
Result<void> add_level(ClientOptions& options, std::string_view value) {
    const auto level = Parse(value);
    if (!level) {
        return level.error();
    }
    options.seating.levels.push_back(*level);
    return {};
}

template <core::SeatingPlan::Everyone Who>
Result<void> seat_everyone(ClientOptions& options, std::string_view /*value*/) {
    options.seating.everyone = Who;
    return {};
}

Result<void> set_seats(ClientOptions& options, std::string_view value) {
    const auto list = core::parse_seat_list(value);
    if (!list) {
        return list.error();
    }
    options.seating.list = *list;
    return {};
}

Result<void> set_clock(ClientOptions& options, std::string_view value) {
    const auto control = core::TimeControl::parse(value);
    if (!control) {
        return control.error();
    }
    options.clock = *control;
    return {};
}

Result<void> store_time(std::optional<std::chrono::milliseconds>& into, std::string_view text, int least) {
    std::optional<int> count;
    auto stored = store_number(count, text, least, 3'600'000);
    into = std::chrono::milliseconds(count.value_or(0));
    return stored;
}

Result<void> set_seed(ClientOptions& options, std::string_view value) {
    if (trim(value).empty() || printable(value) != value) {
        return fail(errors::bad_value, "a seed is some printable text, not {}", quote(value));
    }
    options.setup.seed = value;
    return {};
}

/// It is tried on a setup that no game has, so that giving a default counts too.
bool changes_setup(const ClientFlag& flag, std::string_view value) {
    const Setup blank{.rules = {.players = 0}};
    ClientOptions trial{.setup = blank};
    return flag.apply(trial, value) && (trial.setup != blank || trial.clock);
}

}  // namespace

Result<ClientOptions> parse_options(std::span<const std::string> arguments, std::span<const ClientFlag> known,
                                    const FlagAdvice& advise) {
    std::vector<Flag> flags;
    std::map<std::string, const ClientFlag*> by_name;
    for (const ClientFlag& flag : known) {
        std::vector<std::string_view> names{flag.name};
        names.insert(names.end(), flag.aliases.begin(), flag.aliases.end());
        for (const std::string_view name : names) {
            by_name[std::string(name)] = &flag;
            flags.push_back({std::string(name), flag.value});
        }
    }
    const auto given = split_flags({arguments.begin(), arguments.end()}, flags, advise);
    if (!given) {
        return given.error();
    }
    ClientOptions options;
    std::map<std::string_view, std::string> first_values;
    for (const auto& [name, value] : *given) {
        if (name.empty()) {
            options.words.push_back(value);
            continue;
        }
        const ClientFlag& flag = *by_name.at(name);
        if (first_values.emplace(flag.name, value).first->second != value && !flag.repeats) {
            return fail(errors::bad_argument, "--{} is given twice, as {} and as {}", name,
                        quote(first_values[flag.name]), quote(value));
        }
        options.given.emplace(flag.name);
        if (const auto applied = flag.apply(options, value); !applied) {
            return applied.error().within("--" + name);
        }
        if (options.rule_flag.empty() && changes_setup(flag, value)) {
            options.rule_flag = "--" + name;
        }
    }
    return options;
}

std::vector<ClientFlag> play_flags() {
    return {
        {"hotseat", "", "a person in every seat, at one keyboard",
         seat_everyone<core::SeatingPlan::Everyone::person>},
        {"bot-vs-bot", "", "a bot in every seat", seat_everyone<core::SeatingPlan::Everyone::bot>},
        {"seats", "LIST",
         "who takes each seat: a name, person, bot, bot:LEVEL or bot:RATING, as in One,bot:1200", set_seats},
        {"elo",
         "N|auto",
         "a bot's rating, in place of a level; auto follows your own",
         add_level<core::Level::parse_rating>,
         {},
         true},
        {"clock", "MIN+SEC", "minutes for the game and seconds for each move, as in 5+3 (no clock)",
         set_clock},
        {"seed", "TEXT", "the same seed gives the same game (a fresh one)", set_seed},
        {"resume", "", "go on with the last unfinished game", set_switch<&ClientOptions::resume>},
        {"load", "FILE", "go on from a record", set_text<&ClientOptions::load>},
        {"replay", "FILE", "step through a record", set_text<&ClientOptions::replay>},
        {"pace", "MS", "how long a passing picture stays on a terminal (500)",
         [](ClientOptions& options, std::string_view value) { return store_time(options.pace, value, 0); }},
    };
}

std::vector<ClientFlag> bot_flags(std::string_view level_help, std::string_view time_help) {
    std::vector<ClientFlag> flags{
        {"level", "1..5|max", std::string(level_help), add_level<core::Level::parse_level>, {}, true},
        {"movetime", "MS", std::string(time_help),
         [](ClientOptions& options, std::string_view value) {
             return store_time(options.engine.move_time, value, 1);
         }},
    };
    std::ranges::copy(engine_flags(), std::back_inserter(flags));
    return flags;
}

std::vector<ClientFlag> engine_flags() {
    return {
        {"engine", "COMMAND", "the engine to start (parlour-engine)",
         set_engine_text<&core::EngineChoice::command>},
        {"connect", "HOST:PORT", "use an engine that is listening there",
         set_engine_text<&core::EngineChoice::address>},
        {"token-file", "FILE", "the token which that engine asks for",
         set_engine_text<&core::EngineChoice::token_file>},
    };
}

std::vector<ClientFlag> review_flags() {
    return {{"json", "", "print each move's chances and verdict as JSON", set_switch<&ClientOptions::json>},
            {"save", "FILE", "write the game there, with the verdicts and the better lines",
             set_text<&ClientOptions::save>}};
}

std::vector<ClientFlag> puzzle_flags() {
    return {{"grade", "1..5", "only puzzles of that grade (it follows how you do)",
             [](ClientOptions& options, std::string_view value) {
                 return store_number(options.grade, value, 1, core::Puzzle::hardest);
             }},
            {"number", "N", "begin with that puzzle", [](ClientOptions& options, std::string_view value) {
                 return store_number(options.number, value, 1, 99'999'999);
             }}};
}

std::vector<ClientFlag> join_flags() {
    return {{"name", "NAME", "what the others at the table see you called", set_text<&ClientOptions::name>}};
}

std::vector<ClientFlag> file_flags() {
    return {{"number", "N",
             "which game of a file that holds several (1); with no file, which of `parlour games`",
             [](ClientOptions& options, std::string_view value) {
                 return store_number(options.number, value, 1, 99'999'999);
             }}};
}

std::vector<ClientFlag> look_flags() {
    return {
        {"ascii", "", "draw in plain ASCII", set_switch<&ClientOptions::ascii>},
        {"colour",
         "",
         "use colour, even off a terminal",
         set_switch<&ClientOptions::colour>,
         {"color", "ansi"}},
        {"no-colour",
         "",
         "use none",
         set_switch<&ClientOptions::colour, false>,
         {"no-color", "nocolour", "nocolor", "no-ansi", "noansi"}},
    };
}

std::vector<ClientFlag> quiet_flags() {
    return {
        {"quiet", "", "print the result, without boards or narration", set_switch<&ClientOptions::quiet>}};
}

std::vector<ClientFlag> pick_flags() {
    return {
        {"no-pick",
         "",
         "type, rather than choose with the keys",
         set_switch<&ClientOptions::pick, false>,
         {"nopick"}},
    };
}

std::vector<ClientFlag> help_flags() {
    return {{"help", "", "this text", set_switch<&ClientOptions::help>},
            {"version", "", "the version", set_switch<&ClientOptions::version>}};
}

}  // namespace parlour::terminal
