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

std::optional<std::size_t> pick_entry(MenuScreen& menu, const std::vector<MenuEntry>& entries,
                                      std::string_view heading, bool may_go_back) {
    std::vector<TextLine> lines;
    std::ranges::transform(entries, std::back_inserter(lines), &MenuEntry::line);
    ChoiceList list(static_cast<int>(entries.size()));
    std::vector<KeyHint> keys{{"arrows", "move"}, {"enter", "choose"}, {"q", "quit"}};
    if (may_go_back) {
        keys.insert(keys.end() - 1, {"esc", "back"});
    }
    while (!menu.has_left()) {
        menu.show(heading, list.draw(lines, menu.look(), list.height()), {}, keys);
        const Key key = menu.read_key(list);
        if (may_go_back && (key.kind == Key::Kind::escape || key.kind == Key::Kind::backspace)) {
            break;
        }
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

std::optional<std::size_t> choose_entry(MenuScreen& menu, const std::vector<MenuEntry>& entries,
                                        std::string_view heading, bool may_go_back) {
    return menu.context().uses_keys() ? pick_entry(menu, entries, heading, may_go_back)
                                      : type_entry(menu, entries);
}

/// Asks which game a subcommand is for.
std::optional<MenuChoice> choose_game_for(MenuScreen& menu, const std::string& job,
                                          std::string_view heading) {
    std::vector<MenuEntry> games;
    for (const GameView* const view : views()) {
        games.push_back({view->traits().title, view->traits().blurb});
    }
    const auto chosen = choose_entry(menu, games, heading, true);
    return chosen ? std::optional<MenuChoice>(Arguments{job, std::string(views()[*chosen]->traits().game)})
                  : std::nullopt;
}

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
    entries.push_back({"Lesson", "learn a game in five minutes, on the board",
                       [&menu] { return choose_game_for(menu, "lesson", "a lesson in which game?"); }});
    entries.push_back({"Puzzles", "find the one right move, from easy to hard",
                       [&menu] { return choose_game_for(menu, "puzzle", "puzzles of which game?"); }});
    entries.push_back({"Analyse", "set up a position, and see what each move is worth",
                       [&menu] { return choose_game_for(menu, "analyse", "analyse which game?"); }});
    return entries;
}

}  // namespace

std::optional<MenuChoice> run_menu(const Context& context, const ArgumentCheck& check) {
    MenuScreen menu(context);
    while (!menu.has_left()) {
        const std::vector<MenuEntry> entries = menu_entries(menu, check);
        const auto chosen = choose_entry(menu, entries, "which game?", false);
        if (auto choice = chosen ? entries[*chosen].choose() : std::nullopt) {
            return choice;
        }
    }
    return std::nullopt;
}

}  // namespace parlour::terminal
