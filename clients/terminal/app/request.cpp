#include "clients/terminal/app/request.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "clients/terminal/app/flags.hpp"
#include "clients/terminal/app/rule_flags.hpp"
#include "clients/terminal/screens/views.hpp"

namespace parlour::terminal {
namespace {

using Job = Request::Job;

constexpr auto job_names = std::to_array<std::string_view>(
    {"", "replay", "check", "review", "games", "join", "analyse", "puzzle", "lesson"});

std::vector<ClientFlag> joined(std::initializer_list<std::vector<ClientFlag>> groups) {
    std::vector<ClientFlag> all;
    for (const std::vector<ClientFlag>& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

std::vector<ClientFlag> game_flags(const GameView& view) {
    return joined({view.flags(), rule_flags(view.type())});
}

/// Those that set a board up, where no seat is anyone's own.
std::vector<ClientFlag> board_flags(const GameView& view) {
    std::vector<ClientFlag> flags = joined({game_flags(view), play_flags()});
    const auto of_play = play_flags();
    std::erase_if(flags, [&](const ClientFlag& flag) {
        return flag.name == "side" || flag.name == "seat" ||
               (std::ranges::count(of_play, flag.name, &ClientFlag::name) > 0 &&
                (flag.name != "seed" || !view.type().has_deals));
    });
    return flags;
}

std::vector<ClientFlag> flags_for(const Request& request) {
    switch (request.job) {
    case Job::replay:
        return joined({file_flags(),
                       {{"seat", "1..4", "the seat to watch from (1)", store_seat}},
                       look_flags(),
                       quiet_flags(),
                       pick_flags(),
                       help_flags()});
    case Job::check:
        return help_flags();
    case Job::games:
        return joined({look_flags(), quiet_flags(), help_flags()});
    case Job::join:
        return joined({join_flags(), look_flags(), pick_flags(), help_flags()});
    case Job::review:
        return joined({file_flags(), review_flags(),
                       bot_flags("the strength that judges (max)",
                                 "thinking time for a move, in place of a fixed effort"),
                       look_flags(), quiet_flags(), pick_flags(), help_flags()});
    case Job::analyse:
        return joined({request.view != nullptr ? board_flags(*request.view) : file_flags(), engine_flags(),
                       look_flags(), pick_flags(), help_flags()});
    case Job::puzzle:
        return joined({puzzle_flags(), engine_flags(), look_flags(), pick_flags(), help_flags()});
    case Job::lesson:
        return joined({look_flags(), pick_flags(), help_flags()});
    default:
        return joined(
            {request.view != nullptr ? game_flags(*request.view) : std::vector<ClientFlag>(), play_flags(),
             file_flags(),
             bot_flags("a bot's strength (3); repeat it for each bot", "thinking time at level max (1000)"),
             look_flags(), quiet_flags(), pick_flags(), help_flags()});
    }
}

Result<void> check_seating_flags(const ClientOptions& options) {
    const core::SeatingPlan& seating = options.seating;
    const bool is_hotseat = options.given.contains("hotseat");
    const bool seats_all = seating.everyone != core::SeatingPlan::Everyone::unsaid;
    if (is_hotseat && options.given.contains("bot-vs-bot")) {
        return fail(errors::bad_argument, "give --hotseat or --bot-vs-bot, not both");
    }
    if (is_hotseat && !seating.people.empty()) {
        return fail(errors::bad_argument,
                    "with --hotseat people play every seat, so there is none to choose");
    }
    if (!seating.list.empty() && (seats_all || !seating.people.empty())) {
        return fail(errors::bad_argument,
                    "--seats says who takes every seat, so it goes with no --hotseat, --bot-vs-bot, --seat "
                    "or --side");
    }
    if (options.replay && (seats_all || !seating.list.empty() || !seating.levels.empty())) {
        return fail(
            errors::bad_argument,
            "--replay has no players, so it takes no --hotseat, --bot-vs-bot, --seats, --level or --elo");
    }
    if ((options.replay || seats_all) && seating.people.size() > 1) {
        return fail(errors::bad_argument, "a game is watched from one seat, so give --seat once");
    }
    return {};
}

Result<void> check_play_options(const ClientOptions& options) {
    const int sources = static_cast<int>(options.resume) + static_cast<int>(options.load.has_value()) +
                        static_cast<int>(options.replay.has_value());
    if (!options.words.empty()) {
        return fail(errors::bad_argument,
                    "{} was not expected; a game or a command comes first, and then its options",
                    quote(options.words.front()));
    }
    if (sources > 1) {
        return fail(errors::bad_argument, "give only one of --resume, --load and --replay");
    }
    if (sources == 1 && !options.rule_flag.empty()) {
        return only_for_new_games(options.rule_flag);
    }
    const core::EngineChoice& engine = options.engine;
    if (options.replay && (engine.move_time || engine.command || engine.address)) {
        return fail(errors::bad_argument,
                    "--replay has no engine, so it takes no --movetime, --engine or --connect");
    }
    if (options.replay && options.pace) {
        return fail(errors::bad_argument, "--replay moves when you do, so it takes no --pace");
    }
    if (options.number && sources == 0) {
        return fail(errors::bad_argument, "--number is for use with --resume, --load or --replay");
    }
    return check_seating_flags(options);
}

Result<void> check_request(const Request& request) {
    const std::size_t files = request.options.words.size();
    if (request.job == Job::play) {
        return check_play_options(request.options);
    }
    const std::vector<core::Level>& levels = request.options.seating.levels;
    if (levels.size() > 1 ||
        (!levels.empty() && !levels.front().is_max() && request.options.engine.move_time)) {
        return fail(errors::bad_argument, "a review takes one --level, and --movetime only at level max");
    }
    const std::string_view job = job_names[static_cast<std::size_t>(request.job)];
    if (request.job >= Job::puzzle && request.view == nullptr) {
        return fail(errors::bad_argument, "name a game, as in `parlour {} oware`", job);
    }
    if ((request.job == Job::games || request.view != nullptr) && files > 0) {
        return fail(errors::bad_argument, "{} takes no file{}", job,
                    request.view != nullptr ? " after a game" : "");
    }
    if (request.options.json && request.options.save == "-") {
        return fail(errors::bad_argument, "--json and --save cannot both have standard output");
    }
    if (request.job == Job::check && files == 0) {
        return fail(errors::bad_argument, "check needs at least one file");
    }
    if (request.job == Job::join && files != 1) {
        return fail(errors::bad_argument, "join takes the link to one seat, as the table's page gives it");
    }
    if (request.job != Job::check && files > 1) {
        return fail(errors::bad_argument, "{} takes one file, not {}", job, files);
    }
    return {};
}

std::string name_owners(std::string_view flag) {
    std::vector<std::string> commands;
    for (const GameView* const view : views()) {
        if (std::ranges::count(game_flags(*view), flag, &ClientFlag::name) > 0) {
            commands.push_back(fmt::format("`parlour {}`", view->traits().game));
        }
    }
    return commands.empty() ? "" : "it belongs to " + join(commands, " and ");
}

/// A game's variants and settings; or, with no game, the names of every game's.
Picture rules_help(const GameView* named, int width) {
    if (named != nullptr) {
        return stack({variants_help(named->type(), width), settings_help(named->type(), width)},
                     Window::endless);
    }
    std::vector<KeyHint> entries;
    for (const GameView* const view : views()) {
        const Declaration& declared = view->type().declaration;
        std::vector<std::string_view> keys;
        std::ranges::transform(declared.settings, std::back_inserter(keys), &SettingType::key);
        entries.push_back({std::string(view->traits().game), join(declared.variant_names(), ", ")});
        entries.push_back({"", "settings: " + join(keys, ", ")});
    }
    return stack({{TextLine("Variants", styles::strong)}, glossary(entries, width)}, 0);
}

}  // namespace

Error only_for_new_games(std::string_view flag) {
    return fail(errors::bad_argument,
                "{} is for a new game, since a record has its own rules, seed and clocks", flag);
}

Result<Request> parse_request(std::span<const std::string> arguments) {
    Request request;
    if (!arguments.empty() && !arguments.front().starts_with('-')) {
        const auto* const job = std::find(job_names.begin() + 1, job_names.end(), arguments.front());
        const auto view = find_view(arguments.front());
        if (job == job_names.end() && !view) {
            const std::string guess =
                did_you_mean(arguments.front(), {job_names.begin() + 1, job_names.end()});
            return guess.empty()
                       ? view.error()
                       : fail(errors::bad_argument, "{} is not a command{}", quote(arguments.front()), guess);
        }
        request.job = view ? Job::play : static_cast<Job>(job - job_names.begin());
        request.view = view ? *view : nullptr;
        arguments = arguments.subspan(1);
    }
    if (request.job >= Job::analyse && !arguments.empty() && !arguments.front().starts_with('-')) {
        const auto view = find_view(arguments.front());
        // `analyse` takes a file too.
        if (!view && request.job != Job::analyse) {
            return view.error();
        }
        request.view = view ? *view : nullptr;
        arguments = arguments.subspan(view ? 1 : 0);
    }
    auto options = parse_options(arguments, flags_for(request), name_owners);
    if (!options) {
        return options.error();
    }
    request.options = *std::move(options);
    if (const auto checked = check_request(request);
        !checked && !request.options.help && !request.options.version) {
        return checked.error();
    }
    return request;
}

Picture usage(const Request& request, int width) {
    const std::string forms = synopsis();
    Picture text;
    for (const std::string_view form : split(forms, '\n')) {
        text.add(form);
    }
    if (request.job == Job::play && request.view == nullptr) {
        text.add_wrapped(
            "With no game it opens a menu. `games` lists the saved games, with your ratings and a tally "
            "against each "
            "opponent. `lesson` teaches a game, and `puzzle` sets puzzles. `replay` steps through a record, "
            "`review` has the engine "
            "judge each move, and `analyse` lets you try others; with no file they take the last game "
            "finished. `join` takes a seat at a table of parlour-web. `check` prints each game's "
            "name, plies, position, result and reason. `parlour GAME --help` adds that game's own options.",
            width);
        for (const std::string_view example :
             {"", "  parlour merrills --side black --level 4",
              "  parlour dominoes --seats One,bot,Three,bot:4 --teams",
              "  parlour merrills --variant morabaraba --rule flying=no",
              "  parlour oware --elo auto --clock 5+3", "  parlour --resume", ""}) {
            text.add(example);
        }
    }
    std::vector<KeyHint> entries;
    for (const ClientFlag& flag : flags_for(request)) {
        entries.push_back({fmt::format("--{} {}", flag.name, flag.value), flag.help});
    }
    text.append(glossary(entries, width));
    text.add({});
    if (request.job == Job::play) {
        text.append(rules_help(request.view, width));
        text.add({});
    }
    text.add_wrapped(
        "The exit status is 0 for a win, a draw or quitting, 1 for a loss or for leaving Dominoes early, 2 "
        "for a bad option or file, and 3 when the engine cannot be reached.",
        width);
    return text;
}

std::string synopsis() {
    std::vector<std::string_view> games;
    for (const GameView* const view : views()) {
        games.push_back(view->traits().game);
    }
    return fmt::format(
        "Usage: parlour [{}] [OPTION...]\n"
        "       parlour replay|review [FILE] [OPTION...]\n"
        "       parlour analyse [GAME|FILE] [OPTION...]\n"
        "       parlour lesson|puzzle GAME [OPTION...]\n"
        "       parlour join URL [OPTION...]\n"
        "       parlour games\n"
        "       parlour check FILE...\n",
        join(games, "|"));
}

}  // namespace parlour::terminal
