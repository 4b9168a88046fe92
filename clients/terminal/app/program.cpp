#include "clients/terminal/app/program.hpp"

#include "base/text.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/terminal/app/check.hpp"
#include "clients/terminal/app/flags.hpp"
#include "clients/terminal/app/menu.hpp"
#include "clients/terminal/app/request.hpp"
#include "clients/terminal/coach/screens.hpp"
#include "clients/terminal/join/join_screen.hpp"
#include "clients/terminal/screens/replay.hpp"
#include "clients/terminal/screens/saved_games_table.hpp"
#include "clients/terminal/screens/views.hpp"

namespace parlour::terminal {
namespace {

namespace fs = std::filesystem;

Look look_for(const ClientOptions& options, const Abilities& abilities, const GameView* view) {
    const bool is_suited = abilities.output_is_terminal && abilities.colours >= 8 && !abilities.shuns_colour;
    const bool is_forbidden =
        abilities.shuns_colour && view != nullptr && view->conventions().no_color_outranks_option;
    return {.ascii = options.ascii || !abilities.has_unicode,
            .colour = options.colour.value_or(is_suited) && !is_forbidden,
            .compact = options.compact,
            .table_width = options.table_width};
}

/// Null if no game was named.
const GameType* type_of(const Request& request) {
    return request.view != nullptr ? &request.view->type() : nullptr;
}

Result<records::Record> new_game(const Request& request) {
    const ClientOptions& options = request.options;
    Setup setup = options.setup;
    const bool counts_players = options.given.contains("players");
    if (!options.seating.list.empty() && !counts_players) {
        setup.rules.players = static_cast<int>(options.seating.list.size());
    }
    auto record = core::new_record(*type_of(request), setup, options.clock);
    // The rules take two seats for a count that was left out, which a variant for teams makes four.
    if (record && record->game->seats() != setup.rules.players &&
        (counts_players || !options.seating.list.empty())) {
        return fail(errors::bad_value, "{} is for {} players in teams, not {}", *setup.rules.variant,
                    record->game->seats(), setup.rules.players);
    }
    return record;
}

/// The rules of the game that these arguments would begin, or why they would begin none.
Result<Rules> check_arguments(const Arguments& arguments) {
    const auto request = parse_request(arguments);
    const auto record = request ? new_game(*request) : request.error();
    const auto seats = record ? seat_players(*record, request->options.seating) : record.error();
    return seats ? Result(record->game->setup().rules) : seats.error();
}

/// `source` is the saved game that the record came from, if it did.
Exit do_job(const Context& context, Request::Job job, const Result<records::Record>& record,
            const fs::path& source = {}) {
    if (!record) {
        return give_up(context.console, record.error(), Exit::bad_request);
    }
    const GameView& view = **find_view(record->type->name);
    context.screen.set_look(look_for(context.options, context.console.abilities(), &view));
    if (job == Request::Job::play) {
        return play_and_review(context, view, *record, source);
    }
    for (const std::string& warning : record->warnings) {
        warn(context.console, "warning: " + warning);
    }
    if (job == Request::Job::review) {
        return review_record(context, view, *record);
    }
    if (job == Request::Job::analyse) {
        return analyse_record(context, view, *record);
    }
    if (const Seat seat = context.options.watched_seat(); number_of(seat) > record->game->seats()) {
        return give_up(context.console, core::no_such_seat(seat, *record->game), Exit::bad_request);
    }
    replay_record(context, view, *record);
    return Exit::ok;
}

Exit open_saved_game(const Context& context, Request::Job job, const fs::path& file, const GameType* type) {
    return do_job(context, job, core::open_record(file, type), file);
}

/// The one with the number given; or else the last unfinished one to play, and the last finished one to look
/// at.
Result<fs::path> find_saved_game(const Context& context, const Request& request) {
    const core::SavedGames& saved = context.services.saved_games;
    if (const std::optional<int> number = request.options.number) {
        const std::vector<fs::path> files = saved.files();
        if (*number > std::ssize(files)) {
            return fail(errors::bad_argument, "`parlour games` lists {}, so there is no game {}",
                        count_of(std::ssize(files), "saved game"), *number);
        }
        return files[*number - 1];
    }
    if (request.options.resume) {
        std::vector<Error> faults;
        auto file = saved.last_unfinished(type_of(request), faults);
        for (const Error& fault : faults) {
            warn(context.console, "passing over a saved game that cannot be read: " + fault.message);
        }
        return file;
    }
    if (fs::path file = saved.newest(core::SavedGames::Stage::finished); !file.empty()) {
        return file;
    }
    return fail(errors::bad_argument, "name a file, since no game has been finished here yet");
}

Exit list_saved_games(const Context& context) {
    const core::SavedGames& saved = context.services.saved_games;
    if (!saved.folder()) {
        return give_up(context.console, saved.folder().error(), Exit::bad_request);
    }
    const std::vector<core::ListedGame> games = list_games(saved);
    context.screen.print(games.empty() ? Picture{"No game has been saved yet."}
                                       : stack({saved_games_table(games), tally_table(games),
                                                ratings_table(games, context.screen.look())},
                                               Window::endless));
    return Exit::ok;
}

Exit carry_out(const Context& context, const Request& request) {
    const ClientOptions& options = request.options;
    const Request::Job job = options.replay ? Request::Job::replay : request.job;
    std::optional<std::string> named = options.load ? options.load : options.replay;
    named = options.words.empty() ? named : options.words.front();
    if (named) {
        return do_job(context, job, core::open_record(input_path(*named), type_of(request), options.number));
    }
    if (job == Request::Job::puzzle || job == Request::Job::lesson) {
        return (job == Request::Job::puzzle ? set_puzzles : give_lesson)(context, *request.view);
    }
    if (job == Request::Job::play ? !options.resume
                                  : job == Request::Job::analyse && request.view != nullptr) {
        return do_job(context, job, new_game(request));
    }
    const auto file = find_saved_game(context, request);
    return file ? open_saved_game(context, job, *file, type_of(request))
                : give_up(context.console, file.error(), Exit::bad_request);
}

Exit run_with(std::span<const std::string> arguments, Console& console, Keyboard& keyboard, Screen& screen,
              const Result<fs::path>& state_folder) {
    const auto request = parse_request(arguments);
    const auto engine = request ? endpoint_of(request->options.engine) : request.error();
    if (!engine) {
        give_up(console, engine.error(), Exit::bad_request);
        console.write_error(synopsis() + "`parlour [GAME] --help` lists the options.\n");
        return Exit::bad_request;
    }
    const ClientOptions& options = request->options;
    screen.set_look(look_for(options, console.abilities(), request->view));
    if (options.help || options.version) {
        screen.print(options.help ? usage(*request, std::min(console.window().width, 100) - 1)
                                  : Picture{"parlour " PARLOUR_VERSION});
        return Exit::ok;
    }
    if (request->job == Request::Job::check) {
        return check_files(console, options.words);
    }
    const Context context{console,
                          keyboard,
                          screen,
                          options,
                          {{*engine, options.engine.move_time}, core::SavedGames(state_folder)},
                          request->job == Request::Job::review};
    if (request->job == Request::Job::games) {
        return list_saved_games(context);
    }
    if (request->job == Request::Job::join) {
        return join_table(context, options.words.front());
    }
    if (!request->opens_menu()) {
        return carry_out(context, *request);
    }
    // What was given on the command line holds for the game that the menu starts.
    const auto with_given = [&](Arguments chosen) {
        const auto first_flag =
            std::ranges::find_if(chosen, [](const std::string& word) { return word.starts_with('-'); });
        chosen.insert(first_flag, arguments.begin(), arguments.end());
        return chosen;
    };
    const auto chosen =
        run_menu(context, [&](const Arguments& tried) { return check_arguments(with_given(tried)); });
    if (!chosen) {
        screen.print({"Bye."});
        return Exit::ok;
    }
    if (const auto* const saved = std::get_if<SavedGameChoice>(&*chosen)) {
        return options.rule_flag.empty()
                   ? open_saved_game(context, saved->job, saved->file, nullptr)
                   : give_up(console, only_for_new_games(options.rule_flag), Exit::bad_request);
    }
    return run_with(with_given(std::get<Arguments>(*chosen)), console, keyboard, screen, state_folder);
}

}  // namespace

Exit run_program(std::span<const std::string> arguments, Console& console,
                 const Result<fs::path>& state_folder) {
    Keyboard keyboard(console);
    Screen screen(console, {});
    return run_with(arguments, console, keyboard, screen, state_folder);
}

}  // namespace parlour::terminal
