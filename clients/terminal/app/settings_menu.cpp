#include "clients/terminal/app/settings_menu.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/app/house_rules_menu.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "games/rule_set.hpp"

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

MenuRow variant_row(const GameType& game) {
    MenuRow row{"Variant"};
    for (const VariantType& variant : game.declaration.variants) {
        row.choices.push_back({std::string(variant.label),
                               row.choices.empty() ? "" : fmt::format("--variant={}", variant.name)});
    }
    return row;
}

/// A game's settings, as the player has them so far.
class Form {
public:
    explicit Form(const GameView& view)
        : game_(view.type()),
          rows_{{"Who plays",
                 {{"you, against the computer"},
                  {"people, at one keyboard", "--hotseat"},
                  {"the computer alone", "--bot-vs-bot"}}},
                {"Level",
                 {{"3"},
                  {"4", "--level=4"},
                  {"5", "--level=5"},
                  {"max", "--level=max"},
                  {"auto", "--elo=auto"},
                  {"1", "--level=1"},
                  {"2", "--level=2"}}}} {
        std::ranges::copy(view.menu(), std::back_inserter(rows_));
        variant_row_ = rows_.size();
        rows_.push_back(variant_row(game_));
        MenuRow& clock = rows_.emplace_back(MenuRow{"Clock", {{"none"}}});
        for (const std::string control : {"1+0", "3+2", "5+3", "10+5", "15+10", "30+20"}) {
            clock.choices.push_back({control, "--clock=" + control});
        }
        chosen_.resize(rows_.size());
    }

    const GameType& game() const { return game_; }
    const std::vector<MenuRow>& rows() const { return rows_; }
    const MenuRow::Choice& choice(std::size_t row) const { return rows_[row].choices[chosen_[row]]; }
    std::string text(std::size_t row, const Rules& table) const {
        return chosen_[row] == 0 && rows_[row].usual != nullptr ? rows_[row].usual(table) : choice(row).text;
    }
    void turn(std::size_t row, int steps) {
        const auto count = std::ssize(rows_[row].choices);
        chosen_[row] = static_cast<int>((chosen_[row] + steps + count) % count);
    }
    std::span<TextField> fields() { return fields_; }
    /// As `--rule` takes them.
    std::string& house_rules() { return house_rules_; }

    /// The variant and the seats, without the house rules. The seats are the fewest if the form has a fault.
    Rules table(const ArgumentCheck& check) const {
        const Rules variant{.variant = std::string(game_.variants[chosen_[variant_row_]])};
        const auto checked = check(arguments(false));
        const Rules seated = checked ? *checked : RuleSet::of(game_, variant)->rules();
        return {.variant = variant.variant, .players = seated.players, .teams = seated.teams};
    }

    Arguments arguments(bool has_house_rules = true) const {
        Arguments words{std::string(game_.name)};
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            for (const std::string_view word : split_words(choice(row).arguments)) {
                words.emplace_back(word);
            }
        }
        if (has_house_rules && !house_rules_.empty()) {
            words.push_back("--rule=" + house_rules_);
        }
        for (const TextField& field : fields_) {
            if (!field.text.empty()) {
                words.push_back(fmt::format("{}={}", field.flag, field.text));
            }
        }
        return words;
    }

private:
    const GameType& game_;
    std::vector<MenuRow> rows_;
    std::vector<int> chosen_;
    std::size_t variant_row_;
    std::string house_rules_;
    std::array<TextField, 2> fields_{
        {{"Names", "--seats", "none",
          "For any mix of people and bots, list every seat, as in One,bot,Three,bot:4."},
         {"Seed", "--seed", "a fresh one", "The same seed gives the same game."}}};
};

/// The list is Start, then the form's rows, then its fields, and last the house rules. `typed` stands in for
/// the field under the cursor.
Picture draw_form(Form& form, const Rules& table, const ChoiceList& list, const Look& look,
                  const std::optional<TextLine>& typed = {}) {
    constexpr int label_width = 13;
    const auto or_else = [](const std::string& text, std::string_view when_empty) {
        return text.empty() ? TextLine(when_empty, styles::faint) : TextLine(text);
    };
    std::vector<TextLine> entries{TextLine("Start", styles::strong)};
    for (std::size_t row = 0; row < form.rows().size(); ++row) {
        entries.push_back(form_line(form.rows()[row].label, label_width,
                                    between_arrows({form.text(row, table), styles::strong}, look)));
    }
    for (const TextField& field : form.fields()) {
        const bool is_edited = typed && std::ssize(entries) == list.at();
        entries.push_back(
            form_line(field.label, label_width, is_edited ? *typed : or_else(field.text, field.when_empty)));
    }
    // The command line under the form has them in full.
    const auto changes = form.house_rules().empty() ? 0 : std::ssize(split(form.house_rules(), ','));
    entries.push_back(
        form_line("House rules", label_width,
                  or_else(changes == 0 ? "" : count_of(changes, "setting") + " changed", "none")));
    return list.draw(entries, look, list.height());
}

void edit_field(MenuScreen& menu, Form& form, const Rules& table, const ChoiceList& list,
                std::string_view title) {
    TextField& field = form.fields()[list.at() - form.rows().size() - 1];
    const auto draw = [&](const TextLine& typed) {
        menu.show(title, draw_form(form, table, list, menu.look(), typed), field.help,
                  {{"enter", "done"}, {"esc", "never mind"}});
    };
    if (const auto text = edit_line(menu.context().keyboard, {}, menu.context().screen, draw)) {
        field.text = trim(*text);
    }
}

bool pick_settings(MenuScreen& menu, Form& form, std::string_view title, const ArgumentCheck& check) {
    const int entries = static_cast<int>(2 + form.rows().size() + form.fields().size());
    ChoiceList list(entries, entries);
    while (!menu.has_left()) {
        const auto checked = check(form.arguments());
        const Rules table = form.table(check);
        menu.show(title, draw_form(form, table, list, menu.look()),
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
        } else if (list.at() == entries - 1) {
            pick_house_rules(menu, form.game(), table, form.house_rules());
        } else if (list.at() > std::ssize(form.rows())) {
            edit_field(menu, form, table, list, title);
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
    if (!menu.has_left()) {
        type_house_rules(menu, form.game(), form.table(check), form.house_rules());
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
