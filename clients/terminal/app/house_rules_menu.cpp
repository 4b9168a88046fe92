#include "clients/terminal/app/house_rules_menu.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "clients/terminal/app/rule_flags.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "games/rule_set.hpp"

namespace parlour::terminal {
namespace {

Result<RuleSet> rules_with(const GameType& game, const Rules& table, std::string_view settings) {
    const auto rules = with_settings(game, table, settings);
    return rules ? RuleSet::of(game, *rules) : rules.error();
}

/// The list is Done, and then the game's settings.
class HouseRulesPage {
public:
    HouseRulesPage(MenuScreen& menu, const GameType& game, Rules table, std::string_view chosen)
        : menu_(menu),
          game_(game),
          table_(std::move(table)),
          list_(1 + static_cast<int>(settings().size()), 1 + static_cast<int>(settings().size())) {
        for (const std::string_view entry : split(chosen, ',')) {
            if (const auto sides = split(entry, '='); sides.size() == 2) {
                chosen_.emplace(sides[0], sides[1]);
            }
        }
    }

    std::string run() {
        while (!menu_.has_left()) {
            show({}, {{"up/down", "move"},
                      {"left/right", "change"},
                      {"enter", enter_meaning()},
                      {"r", "reset"},
                      {"esc", "back"},
                      {"q", "quit"}});
            const Key key = menu_.read_key(list_);
            if (key.kind == Key::Kind::redraw) {
                continue;
            }
            refusal_.clear();
            if (key.kind == Key::Kind::escape || key.kind == Key::Kind::backspace ||
                (key.confirms() && list_.at() == 0)) {
                break;
            }
            press(key);
        }
        return text_without({});
    }

private:
    const std::vector<SettingType>& settings() const { return game_.declaration.settings; }
    const SettingType& at_cursor() const { return settings()[list_.at() - 1]; }

    std::string enter_meaning() const {
        if (list_.at() == 0) {
            return "done";
        }
        return at_cursor().values.empty() ? "type" : "change";
    }

    std::string text_without(std::string_view left_out) const {
        std::vector<std::string> entries;
        for (const SettingType& setting : settings()) {
            if (const auto found = chosen_.find(setting.key);
                found != chosen_.end() && setting.key != left_out) {
                entries.push_back(fmt::format("{}={}", setting.key, found->second));
            }
        }
        return join(entries, ",");
    }

    /// With a setting left to the variant. Its default and its limit may follow from the others.
    RuleSet rules_without(const SettingType& setting) const {
        const auto rules = rules_with(game_, table_, text_without(setting.key));
        return rules ? *rules : *RuleSet::of(game_, table_);
    }

    std::string usual(const SettingType& setting) const { return rules_without(setting).word(setting.key); }

    std::string value(const SettingType& setting) const {
        const auto found = chosen_.find(setting.key);
        return found != chosen_.end() ? found->second : usual(setting);
    }

    void set(const SettingType& setting, const std::string& text) {
        if (text == usual(setting)) {
            chosen_.erase(std::string(setting.key));
        } else {
            chosen_[std::string(setting.key)] = text;
        }
    }

    void turn(const SettingType& setting, int steps) {
        if (const auto count = std::ssize(setting.values); count > 0) {
            const auto place = std::ranges::find(setting.values, value(setting)) - setting.values.begin();
            set(setting, std::string(setting.values[(place + steps + count) % count]));
            return;
        }
        const int stride = setting.most > 100 ? 10 : 1;
        const int number = parse_integer<int>(value(setting)).value() + steps * stride;
        set(setting, std::to_string(std::clamp(number, setting.least, rules_without(setting).most(setting))));
    }

    void type_number(const SettingType& setting) {
        const auto draw = [this](const TextLine& typed) {
            show(typed, {{"enter", "done"}, {"esc", "never mind"}});
        };
        const auto text = edit_line(menu_.context().keyboard, {}, menu_.context().screen, draw);
        if (!text || trim(*text).empty()) {
            return;
        }
        if (const auto number = setting.read(trim(*text))) {
            set(setting, *number);
        } else {
            refusal_ = number.error().message;
        }
    }

    void press(const Key& key) {
        const bool turns = key.confirms() || key.kind == Key::Kind::left || key.kind == Key::Kind::right;
        if (key.is('r')) {
            chosen_.clear();
        } else if (!turns) {
            list_.press(key);
        } else if (key.confirms() && at_cursor().values.empty()) {
            type_number(at_cursor());
        } else if (list_.at() > 0) {
            turn(at_cursor(), key.kind == Key::Kind::left ? -1 : 1);
        }
    }

    TextLine note() const {
        const auto rules = rules_with(game_, table_, text_without({}));
        if (!refusal_.empty() || !rules) {
            return {(refusal_.empty() ? rules.error().message : refusal_) + ".", styles::warning};
        }
        if (list_.at() == 0) {
            return {"Any of these can be changed, in any variant.", styles::faint};
        }
        return {fmt::format("{} ({}).", at_cursor().help, at_cursor().key), styles::faint};
    }

    /// `typed` stands in for the value under the cursor.
    void show(const std::optional<TextLine>& typed, const std::vector<KeyHint>& keys) const {
        const auto label_size = [](const SettingType& setting) { return std::ssize(setting.label); };
        const int label_width =
            2 + static_cast<int>(label_size(std::ranges::max(settings(), {}, label_size)));
        std::vector<TextLine> entries{TextLine("Done", styles::strong)};
        for (const SettingType& setting : settings()) {
            const bool is_changed = value(setting) != usual(setting);
            TextLine shown =
                between_arrows({value(setting), is_changed ? styles::accent : styles::strong}, menu_.look());
            shown.add(is_changed ? "  usually " + usual(setting) : "", styles::faint);
            const bool is_edited = typed && std::ssize(entries) == list_.at();
            entries.push_back(form_line(setting.label, label_width, is_edited ? *typed : shown));
        }
        menu_.show(fmt::format("house rules for {}", RuleSet::of(game_, table_)->variant().title),
                   list_.draw(entries, menu_.look(), list_.height()), note(), keys);
    }

    MenuScreen& menu_;
    const GameType& game_;
    Rules table_;
    ChoiceList list_;
    std::map<std::string, std::string, std::less<>> chosen_;
    /// Why the number last typed was not taken.
    std::string refusal_;
};

}  // namespace

void pick_house_rules(MenuScreen& menu, const GameType& game, const Rules& table, std::string& settings) {
    settings = HouseRulesPage(menu, game, table, settings).run();
}

void type_house_rules(MenuScreen& menu, const GameType& game, const Rules& table, std::string& settings) {
    menu.print(
        {TextLine("Change any setting as KEY=VALUE, with commas between. ? lists them.", styles::faint)});
    while (const auto answer = menu.ask("House rules [none]")) {
        if (*answer == "?") {
            menu.print(settings_help(game, menu.look().window.width - 1));
        } else if (const auto rules = rules_with(game, table, *answer); !rules) {
            Picture refusal;
            refusal.add_wrapped({rules.error().message + ".", styles::warning}, menu.look().window.width - 1);
            menu.print(refusal);
        } else {
            settings = *answer;
            return;
        }
    }
}

}  // namespace parlour::terminal
