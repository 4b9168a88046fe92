#include "clients/terminal/app/menu.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/terminal/screens/views.hpp"

namespace parlour::terminal {
namespace {

/// A line of the menu's first page, and what choosing it does.
struct MenuEntry {
    std::string_view title;
    std::string_view blurb;
    std::function<std::optional<MenuChoice>()> choose;

    TextLine line() const { return TextLine(fmt::format("{:10}", title), styles::strong).add(blurb); }
};

/// The games come first, in the order of `views`.
std::vector<MenuEntry> menu_entries(MenuScreen& menu, const ArgumentCheck& check) {
    std::vector<MenuEntry> entries;
    for (const GameView* const view : views()) {
        entries.push_back({view->traits().title, view->traits().blurb,
                           [&menu, view, &check] { return choose_settings(menu, *view, check); }});
    }
    const core::SavedGames& saved = menu.context().services.saved_games;
    std::vector<Error> unreadable;
    if (const auto last = saved.last_unfinished(nullptr, unreadable)) {
        entries.push_back({"Resume", "go on with the last unfinished game", [file = *last] {
                               return SavedGameChoice{Request::Job::play, file};
                           }});
    }
    if (!saved.newest().empty()) {
        entries.push_back({"Saved", "resume, replay, review or delete a saved game",
                           [&menu] { return choose_saved_game(menu); }});
    }
    return entries;
}

std::optional<std::size_t> pick_entry(MenuScreen& menu, const std::vector<MenuEntry>& entries) {
    std::vector<TextLine> lines;
    std::ranges::transform(entries, std::back_inserter(lines), &MenuEntry::line);
    ChoiceList list(static_cast<int>(entries.size()));
    while (!menu.has_left()) {
        menu.show("which game?", list.draw(lines, menu.look(), list.height()), {},
                  {{"arrows", "move"}, {"enter", "choose"}, {"q", "quit"}});
        const Key key = menu.read_key(list);
        if (key.confirms()) {
            return list.at();
        }
        list.press(key);
    }
    return std::nullopt;
}

std::optional<std::size_t> type_entry(MenuScreen& menu, const std::vector<MenuEntry>& entries) {
    Picture list{TextLine("Parlour", styles::accent)};
    for (const MenuEntry& entry : entries) {
        list.add(TextLine(fmt::format("{:3}. ", list.height()), styles::faint).append(entry.line()));
    }
    menu.print(list);
    while (const auto answer = menu.ask("Which game?")) {
        if (const auto number = parse_integer<std::size_t>(*answer, 1, entries.size())) {
            return *number - 1;
        }
        const auto view = find_view(*answer);
        const std::string_view title = view ? (*view)->traits().title : *answer;
        const auto found = std::ranges::find_if(
            entries, [&](const MenuEntry& entry) { return equal_ignoring_case(entry.title, title); });
        if (found != entries.end()) {
            return found - entries.begin();
        }
        menu.print({fmt::format("Type a game's name, a number from 1 to {}, or q.", entries.size())});
    }
    return std::nullopt;
}

}  // namespace

std::optional<MenuChoice> run_menu(const Context& context, const ArgumentCheck& check) {
    MenuScreen menu(context);
    while (!menu.has_left()) {
        const std::vector<MenuEntry> entries = menu_entries(menu, check);
        const auto chosen = context.uses_keys() ? pick_entry(menu, entries) : type_entry(menu, entries);
        if (auto choice = chosen ? entries[*chosen].choose() : std::nullopt) {
            return choice;
        }
    }
    return std::nullopt;
}

}  // namespace parlour::terminal
