#include "clients/terminal/app/settings_menu.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/kit/dialogs.hpp"

namespace parlour::terminal {
namespace {

/// A setting that is typed.
struct TextField {
    std::string_view label;
    std::string_view flag;
    std::string_view when_empty;
    std::string_view help;
    std::string text;
};

/// A game's settings, as the player has them so far.
class Form {
public:
    explicit Form(const GameView& view)
        : game_(view.traits().game),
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
        MenuRow& clock = rows_.emplace_back(MenuRow{"Clock", {{"none"}}});
        for (const std::string control : {"1+0", "3+2", "5+3", "10+5", "15+10", "30+20"}) {
            clock.choices.push_back({control, "--clock=" + control});
        }
        chosen_.resize(rows_.size());
    }

    const std::vector<MenuRow>& rows() const { return rows_; }
    const MenuRow::Choice& choice(std::size_t row) const { return rows_[row].choices[chosen_[row]]; }
    void turn(std::size_t row, int steps) {
        const auto count = std::ssize(rows_[row].choices);
        chosen_[row] = static_cast<int>((chosen_[row] + steps + count) % count);
    }
    std::span<TextField> fields() { return fields_; }

    Arguments arguments() const {
        Arguments words{game_};
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (const std::string_view word : split_words(choice(row).arguments)) {
                words.emplace_back(word);
            }
        }
        for (const TextField& field : fields_) {
            if (!field.text.empty()) {
                words.push_back(fmt::format("{}={}", field.flag, field.text));
            }
        }
        return words;
    }

private:
    std::string game_;
    std::vector<MenuRow> rows_;
    std::vector<int> chosen_;
    std::array<TextField, 2> fields_{
        {{"Names", "--seats", "none",
          "For any mix of people and bots, list every seat, as in One,bot,Three,bot:4."},
         {"Seed", "--seed", "a fresh one", "The same seed gives the same game."}}};
};

/// The list is Start, then the form's rows, then its fields. `typed` stands in for the field under the
/// cursor.
Picture draw_form(Form& form, const ChoiceList& list, const Look& look,
                  const std::optional<TextLine>& typed = {}) {
    std::vector<TextLine> entries{TextLine("Start", styles::strong)};
    for (std::size_t row = 0; row < form.rows().size(); ++row) {
        entries.push_back(TextLine(fmt::format("{:11}", form.rows()[row].label))
                              .add(look.choose("◂ ", "< "), styles::faint)
                              .add(form.choice(row).text, styles::strong)
                              .add(look.choose(" ▸", " >"), styles::faint));
    }
    for (const TextField& field : form.fields()) {
        const TextLine shown =
            field.text.empty() ? TextLine(field.when_empty, styles::faint) : TextLine(field.text);
        const bool is_edited = typed && std::ssize(entries) == list.at();
        entries.push_back(TextLine(fmt::format("{:11}", field.label)).append(is_edited ? *typed : shown));
    }
    return list.draw(entries, look, list.height());
}

void edit_field(MenuScreen& menu, Form& form, const ChoiceList& list, std::string_view title) {
    TextField& field = form.fields()[list.at() - form.rows().size() - 1];
    const auto draw = [&](const TextLine& typed) {
        menu.show(title, draw_form(form, list, menu.look(), typed), field.help,
                  {{"enter", "done"}, {"esc", "never mind"}});
    };
    if (const auto text = edit_line(menu.context().keyboard, {}, menu.context().screen, draw)) {
        field.text = trim(*text);
    }
}

bool pick_settings(MenuScreen& menu, Form& form, std::string_view title, const ArgumentCheck& check) {
    const int entries = static_cast<int>(1 + form.rows().size() + form.fields().size());
    ChoiceList list(entries, entries);
    while (!menu.has_left()) {
        const auto checked = check(form.arguments());
        menu.show(title, draw_form(form, list, menu.look()),
                  checked ? TextLine("parlour " + join(form.arguments()), styles::faint)
                          : TextLine(core::sentence(checked.error().message), styles::warning),
                  {{"up/down", "move"},
                   {"left/right", "change"},
                   {"enter", list.at() == 0 ? "start" : "change"},
                   {"esc", "back"},
                   {"q", "quit"}});
        const Key key = menu.read_key(list);
        if (key.kind == Key::Kind::escape || key.kind == Key::Kind::backspace) {
            return false;
        }
        if (!key.confirms() && key.kind != Key::Kind::left && key.kind != Key::Kind::right) {
            list.press(key);
        } else if (list.at() > std::ssize(form.rows())) {
            edit_field(menu, form, list, title);
        } else if (list.at() > 0) {
            form.turn(list.at() - 1, key.kind == Key::Kind::left ? -1 : 1);
        } else if (key.confirms() && checked) {
            return true;
        }
    }
    return false;
}

/// Choices that are numbers are typed as themselves, and the others by their places.
void type_setting(MenuScreen& menu, Form& form, std::size_t row) {
    const auto& choices = form.rows()[row].choices;
    const bool is_numeric = std::ranges::any_of(
        choices, [](const auto& choice) { return parse_integer<int>(choice.text).has_value(); });
    std::vector<std::string> names;
    std::vector<TextLine> items{TextLine(form.rows()[row].label + ":", styles::strong)};
    for (const MenuRow::Choice& choice : choices) {
        names.push_back(is_numeric ? choice.text : std::to_string(names.size() + 1));
        items.emplace_back(fmt::format("({}){}", names.back(), is_numeric ? "" : " " + choice.text));
    }
    menu.print(flow(items, menu.look().window.width - 1, 2));
    while (const auto answer = menu.ask(fmt::format("[{}]", names.front()))) {
        const auto found = answer->empty() ? names.begin() : std::ranges::find(names, to_lower(*answer));
        if (found != names.end()) {
            form.turn(row, static_cast<int>(found - names.begin()));
            return;
        }
        menu.print({"Type one of those in brackets, or just Enter."});
    }
}

bool type_settings(MenuScreen& menu, Form& form, const ArgumentCheck& check) {
    for (std::size_t row = 0; row < form.rows().size() && !menu.has_left(); ++row) {
        type_setting(menu, form, row);
    }
    for (TextField& field : form.fields()) {
        if (!menu.has_left()) {
            menu.print({TextLine(field.help, styles::faint)});
            field.text = menu.ask(fmt::format("{} [{}]", field.label, field.when_empty)).value_or("");
        }
    }
    const auto checked = check(form.arguments());
    if (!checked && !menu.has_left()) {
        menu.print({TextLine(core::sentence(checked.error().message), styles::warning)});
    }
    return checked && !menu.has_left();
}

}  // namespace

std::optional<Arguments> choose_settings(MenuScreen& menu, const GameView& view, const ArgumentCheck& check) {
    Form form(view);
    const bool starts = menu.context().uses_keys() ? pick_settings(menu, form, view.traits().title, check)
                                                   : type_settings(menu, form, check);
    return starts ? std::optional(form.arguments()) : std::nullopt;
}

}  // namespace parlour::terminal
