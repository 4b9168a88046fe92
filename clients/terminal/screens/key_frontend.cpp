#include "clients/terminal/screens/key_frontend.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/core/engines/scores.hpp"
#include "clients/core/engines/table_values.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/screens/commands.hpp"

namespace parlour::terminal {
namespace {

constexpr Milliseconds analysis_interval{100};
/// Notes that would leave the game fewer rows than this get a page of their own.
constexpr int least_game_rows = 19;

struct KeyCommand {
    char key;
    std::string_view command;
};

constexpr std::array<KeyCommand, 6> key_commands{
    {{'?', "help"}, {'q', "quit"}, {'h', "hint"}, {'u', "undo"}, {'r', "redo"}, {'t', "type"}}};

Picture analysis_panel(const core::Answer& analysis, std::string_view unit, int width) {
    const std::vector<protocol::Info>& lines = analysis.lines;
    TextLine heading("Analysis", styles::accent);
    if (analysis.table_value) {
        heading.add("  tables: " + core::table_text(*analysis.table_value), styles::strong);
    }
    if (!lines.empty()) {
        heading.add(fmt::format("  depth {}, {} nodes; +1.00 is {}", lines.front().depth.value_or(0),
                                core::with_commas(lines.front().nodes.value_or(0)), unit),
                    styles::faint);
    }
    Picture panel{heading.slice(0, width)};
    for (const protocol::Info& line : lines) {
        Picture row;
        row.add_wrapped(
            TextLine(fmt::format("{:12}", line.score ? core::score_text(*line.score) : ""), styles::strong)
                .add(join(line.pv)),
            width);
        panel.append(row.rows(0, 1));
    }
    panel.at(0, core::analysis_lines);
    return panel;
}

}  // namespace

void KeyFrontend::attend() {
    if (picker_revision_ != session().revision()) {
        picker_ = view().picker(ui().game());
        picker_revision_ = session().revision();
    }
    if (const auto hinted = std::exchange(ui().requests().suggestion, std::nullopt)) {
        picker_->point_at(*hinted);
    }
    gather_notes();
    const Key key = next_key();
    if (key.kind != Key::Kind::redraw) {
        notes_ = {};
        analysed_revision_.reset();
        act_on(key);
    }
    if (!is_analysing_ || !ui().requests().is_picking) {
        session().stop_analysis();
    }
}

bool KeyFrontend::attend_ending(bool /*is_expected*/) {
    // A flag falls without a key, so the last turn's notes may still be up.
    notes_ = {};
    gather_notes();
    std::vector<KeyHint> keys{{"r", "review"}, {":", "command"}, {"any other key", "leave"}};
    if (session().can_undo()) {
        keys.insert(keys.begin(), {"u", "undo, and try again"});
    }
    Picture ending = tell_ending(ui().scene());
    if (const std::string news = session().rating_news(screen().look().ascii); !news.empty()) {
        ending.add_wrapped({news, styles::faint}, ui().scene().width());
    }
    const Key key = await_key(keyboard(), [&] { show_game(ending, keys); });
    notes_ = {};
    ui().requests().wants_review = key.is('r');
    if (key.is(':')) {
        const std::string line = read_command({":", styles::accent}).value_or("");
        if (!trim(line).empty() && !obey_after_game(ui(), line)) {
            ui().say("The game is over. You can type undo, history, position or save FILE.");
        }
        return true;
    }
    return key.is('u') && obey_after_game(ui(), "undo");
}

void KeyFrontend::gather_notes() {
    notes_.append(ui().take_notes());
    if (notes_.height() + clocks().height() > std::max(screen().look().window.height - least_game_rows, 3)) {
        page_through(std::exchange(notes_, {}), keyboard(), screen());
    }
}

void KeyFrontend::show_ply() {
    if (follows_each_ply() || paces_this_ply()) {
        const auto draw = [this] { show_game({}, {{"q", "quit"}}); };
        draw();
        linger(draw);
    }
}

bool KeyFrontend::show_interlude() {
    if (!view().interlude(ui().scene(), {}, screen().look().window.height)) {
        return false;
    }
    const auto draw = [this] {
        const Scene scene = ui().scene();
        const auto body = [&](const Picture& story, int rows) {
            return *view().interlude(scene, story, rows);
        };
        screen().show(compose({title(), body, {}, {{"any key", "go on"}, {"q", "quit"}}}, scene));
    };
    if (ui().seats().people().empty()) {
        draw();
        for (int beat = 0; beat < 3 && !has_left(); ++beat) {
            linger(draw);
        }
    } else {
        heed_any_key(await_key(keyboard(), draw));
    }
    return true;
}

void KeyFrontend::hand_over(const std::string& name) {
    heed_any_key(await_key(keyboard(), [&] {
        const Window window = screen().look().window;
        const TextLine line = TextLine(name + " to play. ", styles::accent)
                                  .add("Press a key when only they can see the screen.");
        Picture text;
        text.add_wrapped(line, window.width);
        Picture frame;
        frame.paste((window.width - text.width()) / 2, (window.height - text.height()) / 2, text);
        screen().show(frame);
    }));
}

bool KeyFrontend::confirm(const std::string& question) {
    const Key key = await_key(keyboard(), [&] {
        show_game({TextLine(question, styles::accent)},
                  {{"y, q or enter", "leave"}, {"any other key", "play on"}});
    });
    return key.is('y') || key.is('Y') || key.is('q') || key.kind == Key::Kind::enter ||
           key.kind == Key::Kind::eof;
}

void KeyFrontend::show_game(const Picture& last_words, std::vector<KeyHint> keys) {
    const Scene scene = ui().scene();
    const bool is_choosing = picker_revision_ == session().revision();
    const auto body = [&](const Picture& story, int rows) {
        return is_choosing ? picker_->draw(scene, story, rows) : view().draw(scene, story, rows);
    };
    // The panel stands aside for a long note.
    const bool has_panel =
        is_choosing && session().is_analysing() && notes_.height() + last_words.height() < 2;
    const Picture panel =
        has_panel ? analysis_panel(session().engines().progress(), view().traits().unit, scene.width())
                  : Picture();
    screen().show(compose({title(), body, stack({panel, notes_, last_words, clocks()}, 0), std::move(keys),
                           is_choosing ? "New to the game? Press ? for the rules." : ""},
                          scene));
}

void KeyFrontend::show_choice() {
    std::vector<KeyHint> keys = picker_->hints();
    keys.insert(keys.end(), {{"?", "help"},
                             {"q", "quit"},
                             {"h", "hint"},
                             {"u", "undo"},
                             {"r", "redo"},
                             {"i", "analysis"},
                             {":", "command"},
                             {"t", "type"}});
    show_game({}, std::move(keys));
}

TextLine KeyFrontend::title() const {
    return title_line(view(), ui().scene(), core::describe_seats(ui().seats()));
}

Key KeyFrontend::next_key() {
    // An analysis that has stopped in this very position has failed, and its notice says why.
    const bool has_failed = analysed_revision_ == session().revision() && !session().is_analysing();
    is_analysing_ = is_analysing_ && !has_failed && session().analyse(ui().game().turn());
    analysed_revision_ = is_analysing_ ? std::optional(session().revision()) : std::nullopt;
    show_choice();
    if (is_analysing_) {
        return keyboard().read_key(analysis_interval).value_or(Key{Key::Kind::redraw});
    }
    return keyboard().read_key();
}

void KeyFrontend::act_on(const Key& key) {
    const auto* const command =
        std::ranges::find_if(key_commands, [&](KeyCommand each) { return key.is(each.key); });
    if (command != key_commands.end()) {
        obey(ui(), command->command);
    } else if (key.kind == Key::Kind::eof) {
        leave();
    } else if (key.is(':')) {
        type_command();
    } else if (key.is('i')) {
        is_analysing_ = !is_analysing_;
    } else if (key.kind != Key::Kind::click) {
        react(picker_->press(key));
    } else if (const Target target = screen().frame().target_at(key.column, key.row); target != no_target) {
        react(picker_->click(target));
    }
}

void KeyFrontend::react(const Reaction& reaction) {
    if (!reaction.is_handled) {
        ui().say(TextLine("That key does nothing here. ? lists the keys.", styles::faint));
    } else if (!reaction.note.empty()) {
        ui().say(reaction.note);
    } else if (const auto played =
                   reaction.move ? session().play(ui().game().turn(), *reaction.move) : Result<void>();
               !played) {
        ui().say(played.error());
    }
}

std::optional<std::string> KeyFrontend::read_command(const TextLine& prompt) {
    const auto draw = [this](const TextLine& line) {
        show_game({line}, {{"enter", "do it"}, {"esc", "never mind"}});
    };
    return edit_line(keyboard(), prompt, screen(), draw);
}

void KeyFrontend::type_command() {
    std::optional<TypedMove>& half_move = ui().requests().half_move;
    do {
        const TextLine prompt(half_move ? half_move->question + " " : ":", styles::accent);
        obey(ui(), read_command(prompt).value_or(""));
    } while (half_move);
}

void KeyFrontend::heed_any_key(const Key& key) {
    if (key.kind == Key::Kind::eof) {
        leave();
    } else if (key.is('q')) {
        quit();
    }
}

}  // namespace parlour::terminal
