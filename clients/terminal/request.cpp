#include "clients/terminal/request.hpp"

#include <algorithm>
#include <array>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace parlour::terminal {
namespace {

using Job = Request::Job;

constexpr std::array<std::string_view, 4> job_names{"", "replay", "check", "review"};

std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups) {
    std::vector<Option> all;
    for (const std::vector<Option>& group : groups) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

std::vector<Option> options_for(const Request& request) {
    switch (request.job) {
    case Job::replay:
        return joined({file_options(),
                       {{"seat", "1..4", "the seat to watch from (1)", store_seat}},
                       look_options(),
                       pick_options(),
                       help_options()});
    case Job::check:
        return help_options();
    case Job::review:
        return joined(
            {file_options(),
             bot_options("the strength that judges (max)", "thinking time for a move at level max (100)"),
             look_options(), help_options()});
    default:
        return joined(
            {request.view != nullptr ? request.view->options() : std::vector<Option>(), play_options(),
             file_options(),
             bot_options("a bot's strength (3); repeat it for each bot", "thinking time at level max (1000)"),
             look_options(), pick_options(), help_options()});
    }
}

Result<void> check_play_options(const Options& options) {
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
    if (sources == 1 && !options.rule_option.empty()) {
        return fail(errors::bad_argument, "{} is for a new game, since a record has its own rules and seed",
                    options.rule_option);
    }
    if (options.hotseat && options.bot_vs_bot) {
        return fail(errors::bad_argument, "give --hotseat or --bot-vs-bot, not both");
    }
    if (options.hotseat && options.seat) {
        return fail(errors::bad_argument,
                    "with --hotseat people play every seat, so there is none to choose");
    }
    if (options.replay && (options.hotseat || options.bot_vs_bot || !options.levels.empty())) {
        return fail(errors::bad_argument,
                    "--replay has no players, so it takes no --hotseat, --bot-vs-bot or --level");
    }
    const EngineOptions& engine = options.engine;
    if (options.replay && (engine.move_time || engine.command || engine.address)) {
        return fail(errors::bad_argument,
                    "--replay has no engine, so it takes no --movetime, --engine or --connect");
    }
    if (options.replay && options.pace) {
        return fail(errors::bad_argument, "--replay moves when you do, so it takes no --pace");
    }
    if (options.number && !options.load && !options.replay) {
        return fail(errors::bad_argument, "--number is for use with --load or --replay");
    }
    return {};
}

Result<void> check_request(const Request& request) {
    const std::size_t files = request.options.words.size();
    if (request.job == Job::play) {
        return check_play_options(request.options);
    }
    const std::vector<Level>& levels = request.options.levels;
    if (levels.size() > 1 ||
        (!levels.empty() && !levels.front().is_max() && request.options.engine.move_time)) {
        return fail(errors::bad_argument, "a review takes one --level, and --movetime only at level max");
    }
    if (request.job == Job::check && files == 0) {
        return fail(errors::bad_argument, "check needs at least one file");
    }
    if (request.job != Job::check && files > 1) {
        return fail(errors::bad_argument, "{} takes one file, not {}",
                    job_names[static_cast<std::size_t>(request.job)], files);
    }
    return {};
}

std::string name_owners(std::string_view flag) {
    std::vector<std::string> commands;
    for (const View* const view : views()) {
        if (std::ranges::count(view->options(), flag, &Option::name) > 0) {
            commands.push_back(fmt::format("`parlour {}`", view->habits().game));
        }
    }
    return commands.empty() ? "" : "it belongs to " + join(commands, " and ");
}

}  // namespace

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
    auto options = parse_options(arguments, options_for(request), name_owners);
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
            "With no game it opens a menu. `replay` steps through a record, and `review` has the engine "
            "judge each move; with no file they take the last game finished. `check` prints each game's "
            "name, plies, position, result and reason. `parlour GAME --help` adds that game's own options.",
            width);
        for (const std::string_view example :
             {"", "  parlour merrills --side black --level 4", "  parlour dominoes --players 4 --teams",
              "  parlour --resume", ""}) {
            text.add(example);
        }
    }
    std::vector<KeyHint> entries;
    for (const Option& option : options_for(request)) {
        entries.push_back({fmt::format("--{} {}", option.name, option.value), std::string(option.help)});
    }
    text.append(glossary(entries, width));
    text.add({});
    text.add_wrapped(
        "The exit status is 0 for a win, a draw or quitting, 1 for a loss or for leaving Dominoes early, 2 "
        "for a bad option or file, and 3 when the engine cannot be reached.",
        width);
    return text;
}

std::string synopsis() {
    std::vector<std::string_view> games;
    for (const View* const view : views()) {
        games.push_back(view->habits().game);
    }
    return fmt::format(
        "Usage: parlour [{}] [OPTION...]\n"
        "       parlour replay|review [FILE] [OPTION...]\n"
        "       parlour check FILE...\n",
        join(games, "|"));
}

}  // namespace parlour::terminal
