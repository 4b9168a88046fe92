#include "clients/terminal/menu.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/terminal/kit/choice_list.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/kit/key_hints.hpp"
#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/play/autosave.hpp"
#include "clients/terminal/view.hpp"

namespace parlour::terminal {
namespace {

/// A game's settings, as the player has them so far.
class Form {
public:
    explicit Form(const View& view)
        : game_(view.habits().game),
          rows_{{"Who plays",
                 {{"you, against the computer"},
                  {"people, at one keyboard", "--hotseat"},
                  {"the computer alone", "--bot-vs-bot"}}},
                {"Level",
                 {{"3"},
                  {"4", "--level=4"},
                  {"5", "--level=5"},
                  {"max", "--level=max"},
                  {"1", "--level=1"},
                  {"2", "--level=2"}}}} {
        std::ranges::copy(view.menu(), std::back_inserter(rows_));
        chosen_.resize(rows_.size());
    }

    const std::vector<MenuRow>& rows() const { return rows_; }
    const MenuRow::Choice& choice(std::size_t row) const { return rows_[row].choices[chosen_[row]]; }
    void turn(std::size_t row, int steps) {
        const auto count = std::ssize(rows_[row].choices);
        chosen_[row] = static_cast<int>((chosen_[row] + steps + count) % count);
    }
    const std::string& seed() const { return seed_; }
    void set_seed(std::string_view seed) { seed_ = trim(seed); }

    Arguments arguments() const {
        Arguments words{game_};
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (const std::string_view word : split_words(choice(row).arguments)) {
                words.emplace_back(word);
            }
        }
        if (!seed_.empty()) {
            words.push_back("--seed=" + seed_);
        }
        return words;
    }

private:
    std::string game_;
    std::vector<MenuRow> rows_;
    std::vector<int> chosen_;
    std::string seed_;
};

class Menu {
public:
    Menu(const Desk& desk, const std::function<Result<void>(const Arguments&)>& vet)
        : desk_(desk), vet_(vet) {
        for (const View* const view : views()) {
            games_.push_back(
                Line(fmt::format("{:10}", view->habits().title), styles::strong).add(view->habits().blurb));
        }
        if (!Autosave::list(desk.state_folder, Autosave::Shelf::unfinished).empty()) {
            games_.push_back(Line("Resume    ", styles::strong).add("go on with the last unfinished game"));
        }
    }

    std::optional<Arguments> run() {
        while (const auto game = desk_.uses_keys() ? pick_game() : type_game()) {
            if (*game == views().size()) {
                return Arguments{"--resume"};
            }
            Form form(*views()[*game]);
            if (desk_.uses_keys() ? pick_settings(form, views()[*game]->habits().title)
                                  : type_settings(form)) {
                return form.arguments();
            }
            if (has_left_) {
                break;
            }
        }
        return std::nullopt;
    }

private:
    void show(std::string_view heading, const Picture& list, const Line& note,
              const std::vector<KeyHint>& keys) const {
        const Look look = desk_.screen.look();
        Picture words;
        words.add_wrapped(note, look.window.width - 4);
        const Line title = Line("Parlour", styles::accent)
                               .add(fmt::format("{}{}", look.choose(" · ", " - "), heading), styles::faint);
        desk_.screen.show(
            stack({{Line(), title}, list, words, legend(keys, look.window.width - 4)}, look.window.height)
                .indented(2));
    }

    /// A click moves the cursor and counts as Enter.
    Key read_key(ChoiceList& list) {
        const Key key = desk_.keyboard.read_key();
        has_left_ = key.is('q') || key.kind == Key::Kind::eof;
        const Target target =
            key.kind == Key::Kind::click ? desk_.screen.frame().target_at(key.column, key.row) : no_target;
        if (target == no_target) {
            return key;
        }
        list.move_to(target);
        return {Key::Kind::enter};
    }

    std::optional<std::size_t> pick_game() {
        ChoiceList list(static_cast<int>(games_.size()));
        while (!has_left_) {
            show("which game?", list.draw(games_, desk_.screen.look(), list.height()), {},
                 {{"arrows", "move"}, {"enter", "choose"}, {"q", "quit"}});
            const Key key = read_key(list);
            if (key.confirms()) {
                return list.at();
            }
            list.press(key);
        }
        return std::nullopt;
    }

    Picture draw_form(const Form& form, const ChoiceList& list, const Line& seed) const {
        const Look look = desk_.screen.look();
        std::vector<Line> entries{Line("Start", styles::strong)};
        for (std::size_t row = 0; row < form.rows().size(); ++row) {
            entries.push_back(Line(fmt::format("{:11}", form.rows()[row].label))
                                  .add(look.choose("◂ ", "< "), styles::faint)
                                  .add(form.choice(row).text, styles::strong)
                                  .add(look.choose(" ▸", " >"), styles::faint));
        }
        entries.push_back(Line("Seed       ").append(seed));
        return list.draw(entries, look, list.height());
    }

    /// The list is Start, then the form's rows, then the seed.
    bool pick_settings(Form& form, std::string_view title) {
        const int seed_row = static_cast<int>(form.rows().size()) + 1;
        ChoiceList list(seed_row + 1);
        const auto draw_editing = [&](const Line& typed) {
            show(title, draw_form(form, list, typed), "The same seed gives the same game.",
                 {{"enter", "done"}, {"esc", "never mind"}});
        };
        while (!has_left_) {
            const auto vetted = vet_(form.arguments());
            show(title,
                 draw_form(form, list,
                           form.seed().empty() ? Line("a fresh one", styles::faint) : Line(form.seed())),
                 vetted ? Line("parlour " + join(form.arguments()), styles::faint)
                        : Line(sentence(vetted.error().message), styles::warning),
                 {{"up/down", "move"},
                  {"left/right", "change"},
                  {"enter", list.at() == 0 ? "start" : "change"},
                  {"esc", "back"},
                  {"q", "quit"}});
            const Key key = read_key(list);
            const bool changes =
                key.confirms() || key.kind == Key::Kind::left || key.kind == Key::Kind::right;
            if (key.kind == Key::Kind::escape || key.kind == Key::Kind::backspace) {
                return false;
            }
            if (!changes) {
                list.press(key);
            } else if (list.at() == seed_row) {
                form.set_seed(
                    edit_line(desk_.keyboard, {}, desk_.screen, draw_editing).value_or(form.seed()));
            } else if (list.at() > 0) {
                form.turn(list.at() - 1, key.kind == Key::Kind::left ? -1 : 1);
            } else if (key.confirms() && vetted) {
                return true;
            }
        }
        return false;
    }

    std::optional<std::string> ask(const std::string& prompt) {
        const auto line = ask_line({prompt, styles::accent}, desk_.keyboard, desk_.screen);
        has_left_ = !line || *line == "q" || *line == "quit";
        return has_left_ ? std::nullopt : line;
    }

    std::optional<std::size_t> type_game() {
        Picture list{Line("Parlour", styles::accent)};
        for (const Line& game : games_) {
            list.add(Line(fmt::format("{:3}. ", list.height()), styles::faint).append(game));
        }
        desk_.screen.print(list);
        while (const auto answer = ask("Which game?")) {
            if (const auto number = parse_integer<std::size_t>(*answer, 1, games_.size())) {
                return *number - 1;
            }
            if (const auto view = find_view(*answer)) {
                return std::ranges::find(views(), *view) - views().begin();
            }
            desk_.screen.print(
                {fmt::format("Type a game's name, a number from 1 to {}, or q.", games_.size())});
        }
        return std::nullopt;
    }

    /// Choices that are numbers are typed as themselves, and the others by their places.
    void type_setting(Form& form, std::size_t row) {
        const auto& choices = form.rows()[row].choices;
        const bool is_numeric = std::ranges::any_of(
            choices, [](const auto& choice) { return parse_integer<int>(choice.text).has_value(); });
        std::vector<std::string> names;
        std::vector<Line> items{Line(form.rows()[row].label + ":", styles::strong)};
        for (const MenuRow::Choice& choice : choices) {
            names.push_back(is_numeric ? choice.text : std::to_string(names.size() + 1));
            items.emplace_back(fmt::format("({}){}", names.back(), is_numeric ? "" : " " + choice.text));
        }
        desk_.screen.print(flow(items, desk_.screen.look().window.width - 1, 2));
        while (const auto answer = ask(fmt::format("[{}]", names.front()))) {
            const auto found = answer->empty() ? names.begin() : std::ranges::find(names, to_lower(*answer));
            if (found != names.end()) {
                form.turn(row, static_cast<int>(found - names.begin()));
                return;
            }
            desk_.screen.print({"Type one of those in brackets, or just Enter."});
        }
    }

    bool type_settings(Form& form) {
        for (std::size_t row = 0; row < form.rows().size() && !has_left_; ++row) {
            type_setting(form, row);
        }
        form.set_seed(has_left_ ? "" : ask("Seed [a fresh one]").value_or(""));
        const auto vetted = vet_(form.arguments());
        if (!vetted && !has_left_) {
            desk_.screen.print({Line(sentence(vetted.error().message), styles::warning)});
        }
        return vetted && !has_left_;
    }

    const Desk& desk_;
    const std::function<Result<void>(const Arguments&)>& vet_;
    std::vector<Line> games_;
    bool has_left_ = false;
};

}  // namespace

std::optional<Arguments> run_menu(const Desk& desk,
                                  const std::function<Result<void>(const Arguments&)>& vet) {
    return Menu(desk, vet).run();
}

}  // namespace parlour::terminal
