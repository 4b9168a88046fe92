#include "clients/terminal/play/key_front.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/play/commands.hpp"
#include "clients/terminal/play/scores.hpp"
#include "clients/terminal/play/table_values.hpp"

namespace parlour::terminal {
namespace {

constexpr Milliseconds analysis_interval{50};
/// Notes that would leave the game fewer rows than this get a page of their own.
constexpr int least_game_rows = 19;

struct KeyCommand {
    char key;
    std::string_view command;
};

constexpr std::array<KeyCommand, 6> key_commands{
    {{'?', "help"}, {'q', "quit"}, {'h', "hint"}, {'u', "undo"}, {'r', "redo"}, {'t', "type"}}};

Picture analysis_panel(const Analysis& analysis, std::string_view unit, int width) {
    const std::vector<protocol::Info>& lines = analysis.lines;
    Line heading("Analysis", styles::accent);
    if (analysis.table_value) {
        heading.add("  tables: " + table_text(*analysis.table_value), styles::strong);
    }
    if (!lines.empty()) {
        heading.add(fmt::format("  depth {}, {} nodes; +1.00 is {}", lines.front().depth.value_or(0),
                                with_commas(lines.front().nodes.value_or(0)), unit),
                    styles::faint);
    }
    Picture panel{heading.slice(0, width)};
    for (const protocol::Info& line : lines) {
        Picture row;
        row.add_wrapped(Line(fmt::format("{:12}", line.score ? score_text(*line.score) : ""), styles::strong)
                            .add(join(line.pv)),
                        width);
        panel.append(row.rows(0, 1));
    }
    panel.at(0, Engines::analysis_lines);
    return panel;
}

}  // namespace

void KeyFront::attend() {
    if (picker_revision_ != sitting().revision()) {
        picker_ = view().picker(sitting().game());
        picker_revision_ = sitting().revision();
        analysis_ = {};
    }
    if (const auto hinted = std::exchange(sitting().requests().suggestion, std::nullopt)) {
        picker_->point_at(*hinted);
    }
    notes_.append(sitting().take_notes());
    if (notes_.height() > std::max(screen().look().window.height - least_game_rows, 3)) {
        page_through(std::exchange(notes_, {}), keyboard(), screen());
    }
    const Key key = next_key();
    if (key.kind != Key::Kind::redraw) {
        notes_ = {};
        act_on(key);
    }
    if (picker_revision_ != sitting().revision() || !is_analysing_ || !sitting().requests().is_picking) {
        sitting().engines().stop_analysis();
    }
}

void KeyFront::show_ply() {
    if (follows_each_ply()) {
        const auto draw = [this] { show_game({}, {{"q", "quit"}}); };
        draw();
        linger(draw);
    }
}

bool KeyFront::show_interlude() {
    if (!view().interlude(sitting().scene(), {}, screen().look().window.height)) {
        return false;
    }
    const auto draw = [this] {
        const Scene scene = sitting().scene();
        const auto body = [&](const Picture& story, int rows) {
            return *view().interlude(scene, story, rows);
        };
        screen().show(compose({title(), body, {}, {{"any key", "go on"}, {"q", "quit"}}}, view(), scene));
    };
    if (sitting().company().people().empty()) {
        draw();
        for (int beat = 0; beat < 3 && !has_left(); ++beat) {
            linger(draw);
        }
    } else {
        heed_any_key(await_key(keyboard(), draw));
    }
    return true;
}

void KeyFront::hand_over(const std::string& side) {
    heed_any_key(await_key(keyboard(), [&] {
        const Window window = screen().look().window;
        const Line line =
            Line(side + " to play. ", styles::accent).add("Press a key when only they can see the screen.");
        Picture text;
        text.add_wrapped(line, window.width);
        Picture frame;
        frame.paste((window.width - text.width()) / 2, (window.height - text.height()) / 2, text);
        screen().show(frame);
    }));
}

bool KeyFront::confirm(const std::string& question) {
    const Key key = await_key(keyboard(), [&] {
        show_game({Line(question, styles::accent)},
                  {{"y, q or enter", "leave"}, {"any other key", "play on"}});
    });
    return key.is('y') || key.is('Y') || key.is('q') || key.kind == Key::Kind::enter ||
           key.kind == Key::Kind::eof;
}

void KeyFront::show_game(const Picture& last_words, std::vector<KeyHint> keys) {
    const Scene scene = sitting().scene();
    const bool is_choosing = picker_revision_ == sitting().revision();
    const auto body = [&](const Picture& story, int rows) {
        return is_choosing ? picker_->draw(scene, story, rows) : view().draw(scene, story, rows);
    };
    // The panel stands aside for a long note.
    const bool has_panel = is_choosing && is_analysing_ && notes_.height() + last_words.height() < 2;
    const Picture panel =
        has_panel ? analysis_panel(analysis_, view().habits().unit, scene.width()) : Picture();
    screen().show(compose({title(), body, stack({panel, notes_, last_words}, 0), std::move(keys),
                           is_choosing ? "New to the game? Press ? for the rules." : ""},
                          view(), scene));
}

void KeyFront::show_choice() {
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

Line KeyFront::title() const {
    return title_line(view(), sitting().scene(), describe_company(sitting().company()));
}

Key KeyFront::next_key() {
    show_choice();
    while (is_analysing_ && !has_left()) {
        const auto changed = sitting().engines().analyse(sitting().game(), analysis_);
        if (!changed) {
            is_analysing_ = false;
            sitting().say(changed.error().within("there is no analysis"));
            return {Key::Kind::redraw};
        }
        if (*changed) {
            show_choice();
        }
        if (const auto key = keyboard().read_key(analysis_interval)) {
            return *key;
        }
    }
    return has_left() ? Key{Key::Kind::redraw} : keyboard().read_key();
}

void KeyFront::act_on(const Key& key) {
    const auto* const command =
        std::ranges::find_if(key_commands, [&](KeyCommand each) { return key.is(each.key); });
    if (command != key_commands.end()) {
        obey(sitting(), command->command);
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

void KeyFront::react(const Reaction& reaction) {
    if (!reaction.is_handled) {
        sitting().say(Line("That key does nothing here. ? lists the keys.", styles::faint));
    } else if (!reaction.note.empty()) {
        sitting().say(reaction.note);
    } else if (const auto played = reaction.move ? sitting().play(*reaction.move) : Result<void>(); !played) {
        sitting().say(played.error());
    }
}

void KeyFront::type_command() {
    const auto draw = [this](const Line& line) {
        show_game({line}, {{"enter", "do it"}, {"esc", "never mind"}});
    };
    std::optional<Reading>& half_move = sitting().requests().half_move;
    do {
        const Line prompt(half_move ? half_move->question + " " : ":", styles::accent);
        obey(sitting(), edit_line(keyboard(), prompt, screen(), draw).value_or(""));
    } while (half_move);
}

void KeyFront::heed_any_key(const Key& key) {
    if (key.kind == Key::Kind::eof) {
        leave();
    } else if (key.is('q')) {
        quit();
    }
}

}  // namespace parlour::terminal
