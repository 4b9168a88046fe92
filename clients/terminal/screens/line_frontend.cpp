#include "clients/terminal/screens/line_frontend.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/screens/commands.hpp"
#include "clients/terminal/screens/framing.hpp"

namespace parlour::terminal {
namespace {
/// Left free under a picture, so that the prompt and a short answer do not push it off the screen.
constexpr int rows_for_replies = 4;

/// On a terminal, stops after each screenful. A line typed there skips the rest, and goes to the next prompt.
void print_in_pages(const Picture& text, Keyboard& keyboard, Screen& screen) {
    const int rows =
        screen.abilities().is_interactive() ? std::max(screen.look().window.height - 1, 1) : text.height();
    int first = 0;
    for (; text.height() - first > rows; first += rows) {
        screen.print(text.rows(first, rows));
        const auto line = ask_line({"Enter shows more, and q skips it:", styles::accent}, keyboard, screen);
        if (line != "") {
            if (line && line != "q") {
                keyboard.put_back(*line);
            }
            return;
        }
    }
    screen.print(text.rows(first, text.height() - first));
}

}  // namespace

void LineFrontend::attend() {
    GameUi::Requests& requests = ui().requests();
    const Picture notes = ui().take_notes();
    const bool is_stale = printed_revision_ != session().revision() && !options().quiet;
    requests.suggestion.reset();
    if (std::exchange(requests.wants_board, false) || is_stale) {
        is_following_ = false;
        print_game(std::max(notes.height() + 2, rows_for_replies), clears());
    }
    print_in_pages(notes, keyboard(), screen());
    const std::optional<Seat> timed = session().running_clock();
    const auto limit = timed ? std::optional(session().times()[index_of(*timed)]) : std::nullopt;
    const auto line = ask_line(prompt(), keyboard(), screen(), limit);
    session().check_flag();
    if (ui().game().outcome()) {
        return;
    }
    if (line) {
        has_heard_ = true;
        obey(ui(), *line);
    } else {
        leave();
    }
}

bool LineFrontend::attend_ending(bool is_expected) {
    constexpr int rows_for_prompt_and_shell = 4;
    show_ending(rows_for_prompt_and_shell);
    const Abilities& abilities = screen().abilities();
    if (abilities.is_interactive()) {
        const TextLine question(session().can_undo() ? "Type undo to try again, or press Enter to leave:"
                                                     : "Type save FILE, or press Enter to leave:",
                                styles::accent);
        return obey_after_game(ui(), ask_line(question, keyboard(), screen()).value_or(""));
    }
    const bool reads = !abilities.input_is_terminal && (is_expected || keyboard().has_input());
    const std::string line = reads ? keyboard().read_line().value_or("") : "";
    if (works_after_game(line)) {
        screen().print({prompt().add(" " + line)});
    }
    return obey_after_game(ui(), line);
}

void LineFrontend::show_waiting() {
    const bool is_opening = !printed_revision_ && follows_each_ply();
    if (!options().quiet && (is_opening || (clears() && printed_revision_ != session().revision()))) {
        print_game(1, clears());
    }
}

void LineFrontend::show_ply() {
    if (options().quiet || (!follows_each_ply() && !paces_this_ply())) {
        return;
    }
    is_following_ = true;
    print_game(1, clears());
    if (ui().seats().people().empty()) {
        screen().print(ui().take_notes());
    }
    if (screen().abilities().output_is_terminal && (ui().seats().people().empty() || paces_this_ply())) {
        linger([] {});
    }
}

bool LineFrontend::show_interlude() {
    const Scene scene = ui().scene();
    is_following_ = follows_each_ply();
    const auto picture = view().interlude(scene, story(), scene.look.window.height - 3);
    if (picture && !options().quiet) {
        if (clears()) {
            screen().clear();
        }
        screen().print(stack({heading(clears()), *picture}, 0));
        if (screen().abilities().is_interactive() && !ui().seats().people().empty()) {
            pause("Press Enter to go on.");
        } else if (screen().abilities().output_is_terminal) {
            linger([] {});
        }
    }
    return picture.has_value();
}

void LineFrontend::hand_over(const std::string& name) {
    screen().clear();
    screen().print({TextLine()});
    pause(name + " to play. Press Enter when only they can see the screen.");
    printed_revision_.reset();
}

void LineFrontend::show_ending(int spare_rows) {
    if (std::exchange(ending_revision_, session().revision()) == session().revision()) {
        screen().print(ui().take_notes());
        return;
    }
    const Picture ending = stack({ui().take_notes(), tell_ending(ui().scene())}, 0);
    if (!options().quiet) {
        is_following_ = follows_each_ply() && !ui().requests().is_picking && printed_revision_;
        has_greeted_ = has_heard_ = true;
        print_game(ending.height() + spare_rows, clears() && !ui().requests().is_picking);
    }
    screen().print(ending);
}

void LineFrontend::show_progress(const std::string& text) {
    if (!options().quiet) {
        screen().flash(text);
    }
}

bool LineFrontend::confirm(const std::string& question) {
    const std::string answer =
        to_lower(ask_line({question + " [Y/n]", styles::accent}, keyboard(), screen()).value_or(""));
    return answer.empty() || answer == "y" || answer == "yes" || answer == "q" || answer == "quit";
}

bool LineFrontend::clears() const {
    return screen().abilities().can_pick() && !view().conventions().pictures_each_ply && !options().quiet;
}

Picture LineFrontend::heading(bool is_clean) {
    const Scene scene = ui().scene();
    const bool is_first = !std::exchange(has_greeted_, true) && !options().quiet;
    Picture top = is_clean ? Picture() : Picture{TextLine()}.rows(0, is_first ? 0 : 1);
    if (is_clean || is_first) {
        top.add_wrapped(title_line(view(), scene, core::describe_seats(ui().seats())), scene.width());
    }
    if ((is_first || (is_clean && !has_heard_)) && !ui().seats().people().empty()) {
        top.add_wrapped(
            {fmt::format("Type {}. `help` says more.", view().conventions().example), styles::faint},
            scene.width());
    }
    return top;
}

Picture LineFrontend::story() const {
    return is_following_ && !clears() ? tell_story(ui().scene(), 1) : tell_story(ui().scene());
}

TextLine LineFrontend::prompt() const {
    const std::optional<TypedMove>& half_move = ui().requests().half_move;
    return {half_move ? half_move->question : ui().seats()[ui().game().turn()].label() + ">", styles::accent};
}

void LineFrontend::print_game(int spare_rows, bool is_clean) {
    if (is_clean) {
        screen().clear();
    }
    const Scene scene = ui().scene();
    const Picture top = heading(is_clean);
    const Picture clocks = clock_row(scene, session().times());
    const int rows = scene.look.window.height - spare_rows - clocks.height();
    if (is_following_ && view().conventions().pictures_each_ply) {
        // Close up, so that a move and its answer fit in 24 rows.
        screen().print(stack({top, story(), view().draw(scene, {}, rows)}, 0));
    } else {
        screen().print(
            stack({top, view().draw(scene, story(), rows - top.height())}, top.width() == 0 ? 0 : rows));
    }
    screen().print(clocks);
    printed_revision_ = session().revision();
}

void LineFrontend::pause(const std::string& prompt) {
    screen().prompt({prompt, styles::accent});
    const auto line = keyboard().read_line();
    if (!line || !screen().abilities().is_interactive()) {
        screen().print({TextLine()});
    }
    if (!line || *line == "q" || *line == "quit") {
        leave();
    } else if (!line->empty()) {
        keyboard().put_back(*line);
    }
}

}  // namespace parlour::terminal
