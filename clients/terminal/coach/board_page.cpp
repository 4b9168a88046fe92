#include "clients/terminal/coach/board_page.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/screens/framing.hpp"

namespace parlour::terminal {
namespace {

bool is_pressed(const PageAction& action, const Key& key) {
    using Kind = Key::Kind;
    static const std::map<std::string_view, Kind> named{
        {"left", Kind::left}, {"right", Kind::right}, {"up", Kind::up},     {"down", Kind::down},
        {"home", Kind::home}, {"end", Kind::end},     {"esc", Kind::escape}};
    if (const auto found = named.find(action.key); found != named.end()) {
        return key.kind == found->second;
    }
    return action.key == "enter" ? key.confirms() : key.is(action.key.front());
}

TextLine refusal_line(const Error& error) {
    return {core::sentence(error.message), styles::warning};
}

}  // namespace

Look BoardPages::look() const {
    return within_margins(context_.screen.look());
}

std::vector<KeyHint> BoardPages::hints_for(const Page& page) const {
    std::vector<KeyHint> keys = picker_ ? picker_->hints() : std::vector<KeyHint>();
    for (const PageAction& action : page.actions) {
        if (!action.meaning.empty()) {
            keys.push_back({action.key, action.meaning});
        }
    }
    keys.push_back({"q", "quit"});
    return keys;
}

BoardPages::Choice BoardPages::ask(const Page& page, std::optional<Milliseconds> limit) {
    if (!context_.uses_keys()) {
        return ask_by_line(page);
    }
    if (!page.takes_move || picked_game_ != page.now.game) {
        picker_ = page.takes_move ? view_.picker(*page.now.game) : nullptr;
        picked_game_ = page.takes_move ? page.now.game : nullptr;
        // The words are about the position as it stands.
        if (picker_) {
            picker_->show_live();
        }
    }
    if (const std::string move = std::exchange(pointed_, ""); picker_ && !move.empty()) {
        picker_->point_at(move);
    }
    while (true) {
        Picture note;
        if (note_.width() > 0) {
            note.add_wrapped(note_, look().window.width);
        }
        show(page, note, hints_for(page));
        const std::optional<Key> key = context_.keyboard.read_key(limit);
        if (!key) {
            return {};
        }
        if (Choice choice = react(page, *key); !choice.action.empty() || !choice.move.empty()) {
            return choice;
        }
    }
}

std::string BoardPages::ask_text(const Page& page, const std::string& prompt) {
    const TextLine line(prompt, styles::accent);
    const auto draw = [&](const TextLine& typed) {
        show(page, {typed}, {{"enter", "done"}, {"esc", "never mind"}});
    };
    const auto text = context_.uses_keys()
                          ? edit_line(context_.keyboard, TextLine(line).add(" "), context_.screen, draw)
                          : ask_line(line, context_.keyboard, context_.screen);
    return std::string(trim(text.value_or("")));
}

std::optional<Setup> BoardPages::edit(const Page& page) {
    const std::unique_ptr<Editor> editor = view_.editor(*page.now.game);
    Setup setup = page.now.game->setup();
    if (!context_.uses_keys()) {
        setup.position = ask_text(page, "The position:");
        const auto game = view_.type().start(setup);
        note_ = game ? TextLine() : refusal_line(game.error());
        return game ? std::optional(setup) : std::nullopt;
    }
    std::vector<KeyHint> keys = editor->hints();
    keys.insert(keys.end(), {{"enter", "done"}, {"esc", "never mind"}});
    const core::SeatState state;
    while (true) {
        setup.position = editor->position();
        const auto game = view_.type().start(setup);
        const Key key = await_key(context_.keyboard, [&] {
            const Scene scene{game ? **game : *page.now.game, {}, state, seats_, page.viewer, look()};
            Picture foot;
            foot.add_wrapped(game ? TextLine(*setup.position, styles::faint) : refusal_line(game.error()),
                             scene.width());
            const auto draw = [&](const Picture& /*story*/, int rows) { return editor->draw(scene, rows); };
            context_.screen.show(compose({.title = title_line(view_, scene, "set up a position"),
                                          .body = draw,
                                          .foot = foot,
                                          .keys = keys,
                                          .keeps_legend = true},
                                         scene));
        });
        if (key.kind == Key::Kind::escape || key.kind == Key::Kind::eof || key.is('q')) {
            return std::nullopt;
        }
        if (key.kind == Key::Kind::enter && game) {
            return setup;
        }
        if (key.kind != Key::Kind::click) {
            editor->press(key);
        } else if (const Target target = context_.screen.frame().target_at(key.column, key.row);
                   target != no_target) {
            editor->click(target);
        }
    }
}

Scene BoardPages::scene_of(const Page& page, const core::SeatState& state) const {
    return {*page.now.game, page.now.recent, state, seats_, page.viewer, look()};
}

Picture BoardPages::body(const Page& page, const Scene& scene, int rows) const {
    Picture words = page.words.empty() ? tell_story(scene, 1) : Picture();
    for (const TextLine& paragraph : page.words) {
        words.add_wrapped(paragraph, scene.width());
    }
    // The words keep their place above the board, whichever game it is.
    words.at(0, std::max(words.height(), 2) - 1);
    const int left = rows - words.height();
    auto board = picker_           ? picker_->draw(scene, {}, left)
                 : page.takes_move ? std::nullopt
                                   : view_.interlude(scene, {}, left);
    return stack({words, board ? *board : view_.draw(scene, {}, left)}, 0);
}

void BoardPages::show(const Page& page, const Picture& last_words, const std::vector<KeyHint>& keys) {
    const core::SeatState state = seat_state(view_.type(), page.now, seats_, page.viewer);
    const Scene scene = scene_of(page, state);
    const auto draw = [&](const Picture& /*story*/, int rows) { return body(page, scene, rows); };
    const Picture foot =
        stack({page.foot.rows(0, std::max(page.foot.height() - last_words.height(), 0)), last_words}, 0);
    context_.screen.show(compose({.title = title_line(view_, scene, page.heading),
                                  .body = draw,
                                  .foot = foot,
                                  .keys = keys,
                                  .keeps_legend = true},
                                 scene));
}

BoardPages::Choice BoardPages::react(const Page& page, const Key& key) {
    if (key.kind == Key::Kind::redraw) {
        return {};
    }
    note_ = {};
    if (key.is('q') || key.kind == Key::Kind::eof) {
        return {"quit"};
    }
    for (const PageAction& action : page.actions) {
        if (is_pressed(action, key)) {
            return {action.word};
        }
    }
    Reaction reaction = Reaction::ignored();
    if (picker_ && key.kind != Key::Kind::click) {
        reaction = picker_->press(key);
    } else if (picker_) {
        const Target target = context_.screen.frame().target_at(key.column, key.row);
        reaction = target != no_target ? picker_->click(target) : Reaction();
    }
    note_ = reaction.is_handled ? TextLine(reaction.note)
                                : TextLine("That key does nothing here.", styles::faint);
    if (reaction.move) {
        // The move may be a wrong answer, which is then tried afresh.
        picked_game_.reset();
    }
    return {.move = reaction.move.value_or("")};
}

BoardPages::Choice BoardPages::ask_by_line(const Page& page) {
    const core::SeatState state = seat_state(view_.type(), page.now, seats_, page.viewer);
    const Scene scene = scene_of(page, state);
    context_.screen.print(stack({{TextLine(), title_line(view_, scene, page.heading)},
                                 body(page, scene, scene.look.window.height - 3),
                                 page.foot},
                                0));
    std::vector<std::string> offered(page.takes_move ? 1 : 0, "a move");
    std::ranges::transform(page.actions, std::back_inserter(offered), &PageAction::word);
    offered.emplace_back("quit");
    while (true) {
        if (note_.width() > 0) {
            context_.screen.print({std::exchange(note_, {})});
        }
        const auto line = ask_line({fmt::format("Type {}:", core::series(offered, "or")), styles::accent},
                                   context_.keyboard, context_.screen);
        const std::string typed(trim(line.value_or("quit")));
        const std::string word = to_lower(typed);
        if (word == "quit" || word == "q") {
            return {"quit"};
        }
        for (const PageAction& action : page.actions) {
            if (word == action.word || (word.empty() && action.key == "enter")) {
                return {action.word};
            }
        }
        if (page.takes_move && !typed.empty()) {
            const Result<core::Moment> next = page.now.after(typed);
            if (next) {
                return {.move = next->game->moves().back()};
            }
            note_ = refusal_line(next.error().within(quote(typed)));
        }
    }
}

}  // namespace parlour::terminal
