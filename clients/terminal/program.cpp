#include "clients/terminal/program.hpp"

#include <random>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "clients/terminal/check.hpp"
#include "clients/terminal/menu.hpp"
#include "clients/terminal/play/autosave.hpp"
#include "clients/terminal/play/record_files.hpp"
#include "clients/terminal/play/seating.hpp"
#include "clients/terminal/play/turn_loop.hpp"
#include "clients/terminal/replay.hpp"
#include "clients/terminal/request.hpp"
#include "clients/terminal/review.hpp"
#include "system/calendar.hpp"

namespace parlour::terminal {
namespace {

Look look_for(const Options& options, const Abilities& abilities, const View* view) {
    const bool is_suited = abilities.output_is_terminal && abilities.colours >= 8 && !abilities.shuns_colour;
    const bool is_forbidden =
        abilities.shuns_colour && view != nullptr && view->habits().no_color_outranks_option;
    return {.ascii = options.ascii || !abilities.has_unicode,
            .colour = options.colour.value_or(is_suited) && !is_forbidden,
            .compact = options.compact,
            .table_width = options.table_width};
}

std::string fresh_seed() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

Result<records::Record> new_record(const View& view, Setup setup) {
    setup.seed = setup.seed.empty() ? fresh_seed() : setup.seed;
    const GameType* const type = *find_game(view.habits().game);
    auto game = type->start(setup);
    if (!game) {
        return game.error();
    }
    const std::string today = fmt::format("{:%Y.%m.%d}", local_time(std::chrono::system_clock::now()));
    return records::Record{.type = type, .game = *std::move(game), .details = {.tags = {{"Date", today}}}};
}

/// Whether a game could begin with these arguments.
Result<void> vet_arguments(const Arguments& arguments) {
    const auto request = parse_request(arguments);
    if (!request) {
        return request.error();
    }
    const auto record = new_record(*request->view, request->options.setup);
    if (!record) {
        return record.error();
    }
    const auto company = seat_company(*request->view, *record->game, request->options, {});
    return company ? Result<void>() : company.error();
}

/// The view of a record's game, with the screen made ready for it.
const View& settle_on(const Desk& desk, const records::Record& record) {
    const View* const view = *find_view(record.type->name);
    desk.screen.set_look(look_for(desk.options, desk.console.abilities(), view));
    return *view;
}

Exit resume_game(const Desk& desk, const View* wanted) {
    const std::string_view game = wanted != nullptr ? wanted->habits().game : "";
    for (const std::filesystem::path& file :
         Autosave::list(desk.state_folder, Autosave::Shelf::unfinished, game)) {
        auto record = open_record(file, wanted, std::nullopt);
        if (record) {
            const View& view = settle_on(desk, *record);
            if (!has_begun(*record->type, *record->game,
                           *seat_company(view, *record->game, {}, record->details))) {
                continue;
            }
            return play_game(desk, view, *std::move(record), file);
        }
        warn(desk.console, "passing over a saved game that cannot be read: " + record.error().message);
    }
    const Error none =
        fail(errors::bad_file, "there is no unfinished game{}{} to resume", game.empty() ? "" : " of ", game);
    return give_up(desk.console, desk.state_folder ? none : desk.state_folder.error(), Exit::bad_request);
}

Result<records::Record> record_for(const Request& request, const Desk& desk) {
    const Options& options = request.options;
    if (options.load || options.replay) {
        return open_record(options.load ? *options.load : *options.replay, request.view, options.number);
    }
    if (request.job == Request::Job::play) {
        return new_record(*request.view, options.setup);
    }
    if (!options.words.empty()) {
        return open_record(options.words.front(), nullptr, options.number);
    }
    const auto finished = Autosave::list(desk.state_folder, Autosave::Shelf::finished);
    if (finished.empty()) {
        return fail(errors::bad_argument, "name a file, since no game has been finished here yet");
    }
    return open_record(finished.front(), nullptr, options.number);
}

Exit carry_out(const Request& request, const Desk& desk) {
    if (request.options.resume) {
        return resume_game(desk, request.view);
    }
    auto record = record_for(request, desk);
    if (!record) {
        return give_up(desk.console, record.error(), Exit::bad_request);
    }
    const View& view = settle_on(desk, *record);
    if (request.job == Request::Job::play && !request.options.replay) {
        return play_game(desk, view, *std::move(record));
    }
    for (const std::string& warning : record->warnings) {
        warn(desk.console, "warning: " + warning);
    }
    if (request.job == Request::Job::review) {
        return review_record(desk, view, *record);
    }
    if (const auto seat = request.options.seat; seat && number_of(*seat) > record->game->seats()) {
        return give_up(desk.console, no_such_seat(*seat, *record->game), Exit::bad_request);
    }
    replay_record(desk, view, *record);
    return Exit::ok;
}

Exit run_with(std::span<const std::string> arguments, Console& console, Keyboard& keyboard, Screen& screen,
              const Result<std::filesystem::path>& state_folder) {
    const auto request = parse_request(arguments);
    const auto engine = request ? endpoint_of(request->options.engine) : request.error();
    if (!engine) {
        give_up(console, engine.error(), Exit::bad_request);
        console.write_error(synopsis() + "`parlour [GAME] --help` lists the options.\n");
        return Exit::bad_request;
    }
    const Options& options = request->options;
    screen.set_look(look_for(options, console.abilities(), request->view));
    if (options.help || options.version) {
        screen.print(options.help ? usage(*request, std::min(console.window().width, 100) - 1)
                                  : Picture{"parlour " PARLOUR_VERSION});
        return Exit::ok;
    }
    if (request->job == Request::Job::check) {
        return check_files(console, options.words);
    }
    const Desk desk{console, keyboard, screen, options, *engine, state_folder};
    if (request->job != Request::Job::play || request->view != nullptr || options.resume || options.load ||
        options.replay) {
        return carry_out(*request, desk);
    }
    // What was given on the command line holds for the game that the menu starts.
    const auto with_given = [&](Arguments chosen) {
        chosen.insert(chosen.begin() + 1, arguments.begin(), arguments.end());
        return chosen;
    };
    const auto chosen =
        run_menu(desk, [&](const Arguments& tried) { return vet_arguments(with_given(tried)); });
    if (!chosen) {
        screen.print({"Bye."});
        return Exit::ok;
    }
    return run_with(with_given(*chosen), console, keyboard, screen, state_folder);
}

}  // namespace

Exit run_program(std::span<const std::string> arguments, Console& console,
                 const Result<std::filesystem::path>& state_folder) {
    Keyboard keyboard(console);
    Screen screen(console, {});
    return run_with(arguments, console, keyboard, screen, state_folder);
}

}  // namespace parlour::terminal
