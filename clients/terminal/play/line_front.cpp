#include "clients/terminal/play/line_front.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/play/commands.hpp"
#include "clients/terminal/play/framing.hpp"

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

void LineFront::attend() {
    Sitting::Requests& requests = sitting().requests();
    const Picture notes = sitting().take_notes();
    const bool is_stale = printed_revision_ != sitting().revision() && !options().quiet;
    requests.suggestion.reset();
    if (std::exchange(requests.wants_board, false) || is_stale) {
        is_following_ = false;
        print_game(std::max(notes.height() + 2, rows_for_replies), clears());
    }
    print_in_pages(notes, keyboard(), screen());
    const std::string prompt = requests.half_move ? requests.half_move->question
                                                  : sitting().company()[sitting().game().turn()].side + ">";
    if (const auto line = ask_line({prompt, styles::accent}, keyboard(), screen())) {
        has_heard_ = true;
        obey(sitting(), *line);
    } else {
        leave();
    }
}

void LineFront::show_waiting() {
    const bool is_opening = !printed_revision_ && follows_each_ply();
    if (!options().quiet && (is_opening || (clears() && printed_revision_ != sitting().revision()))) {
        print_game(1, clears());
    }
}

void LineFront::show_ply() {
    if (options().quiet || !follows_each_ply()) {
        return;
    }
    is_following_ = true;
    print_game(1, clears());
    if (sitting().company().people().empty()) {
        screen().print(sitting().take_notes());
        if (screen().abilities().output_is_terminal) {
            linger([] {});
        }
    }
}

bool LineFront::show_interlude() {
    const Scene scene = sitting().scene();
    is_following_ = follows_each_ply();
    const auto picture = view().interlude(scene, story(), scene.look.window.height - 3);
    if (picture && !options().quiet) {
        if (clears()) {
            screen().clear();
        }
        screen().print(stack({heading(clears()), *picture}, 0));
        if (screen().abilities().is_interactive() && !sitting().company().people().empty()) {
            pause("Press Enter to go on.");
        } else if (screen().abilities().output_is_terminal) {
            linger([] {});
        }
    }
    return picture.has_value();
}

void LineFront::hand_over(const std::string& side) {
    screen().clear();
    screen().print({Line()});
    pause(side + " to play. Press Enter when only they can see the screen.");
    printed_revision_.reset();
}

void LineFront::show_ending(int spare_rows) {
    const Picture ending = stack({sitting().take_notes(), tell_ending(view(), sitting().scene())}, 0);
    if (!options().quiet) {
        is_following_ = follows_each_ply() && !sitting().requests().is_picking && printed_revision_;
        has_greeted_ = has_heard_ = true;
        print_game(ending.height() + spare_rows, clears() && !sitting().requests().is_picking);
    }
    screen().print(ending);
}

void LineFront::show_progress(const std::string& text) {
    if (!options().quiet) {
        screen().flash(text);
    }
}

bool LineFront::confirm(const std::string& question) {
    const std::string answer =
        to_lower(ask_line({question + " [Y/n]", styles::accent}, keyboard(), screen()).value_or(""));
    return answer.empty() || answer == "y" || answer == "yes" || answer == "q" || answer == "quit";
}

bool LineFront::clears() const {
    return screen().abilities().can_pick() && !view().habits().pictures_each_ply && !options().quiet;
}

Picture LineFront::heading(bool is_clean) {
    const Scene scene = sitting().scene();
    const bool is_first = !std::exchange(has_greeted_, true) && !options().quiet;
    Picture top = is_clean ? Picture() : Picture{Line()}.rows(0, is_first ? 0 : 1);
    if (is_clean || is_first) {
        top.add_wrapped(title_line(view(), scene, describe_company(sitting().company())), scene.width());
    }
    if ((is_first || (is_clean && !has_heard_)) && !sitting().company().people().empty()) {
        top.add_wrapped({fmt::format("Type {}. `help` says more.", view().habits().example), styles::faint},
                        scene.width());
    }
    return top;
}

Picture LineFront::story() const {
    const Scene scene = sitting().scene();
    const bool tells_last_only = is_following_ && !clears() && !scene.recent.empty();
    return tell_story(view(), scene, tells_last_only ? scene.recent.last(1) : scene.recent);
}

void LineFront::print_game(int spare_rows, bool is_clean) {
    if (is_clean) {
        screen().clear();
    }
    const Scene scene = sitting().scene();
    const Picture top = heading(is_clean);
    const int rows = scene.look.window.height - spare_rows;
    if (is_following_ && view().habits().pictures_each_ply) {
        // Close up, so that a move and its answer fit in 24 rows.
        screen().print(stack({top, story(), view().draw(scene, {}, rows)}, 0));
    } else {
        screen().print(
            stack({top, view().draw(scene, story(), rows - top.height())}, top.width() == 0 ? 0 : rows));
    }
    printed_revision_ = sitting().revision();
}

void LineFront::pause(const std::string& prompt) {
    screen().prompt({prompt, styles::accent});
    const auto line = keyboard().read_line();
    if (!line || !screen().abilities().is_interactive()) {
        screen().print({Line()});
    }
    if (!line || *line == "q" || *line == "quit") {
        leave();
    } else if (!line->empty()) {
        keyboard().put_back(*line);
    }
}

}  // namespace parlour::terminal
