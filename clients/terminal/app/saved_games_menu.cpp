#include "clients/terminal/app/saved_games_menu.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/screens/saved_games_table.hpp"

namespace parlour::terminal {
namespace {

struct SavedGameAction {
    char key;
    std::string_view word;
    Request::Job job;
};

constexpr std::array<SavedGameAction, 3> saved_game_actions{{{' ', "resume", Request::Job::play},
                                                             {'p', "replay", Request::Job::replay},
                                                             {'v', "review", Request::Job::review}}};

class SavedGamesMenu {
public:
    explicit SavedGamesMenu(MenuScreen& menu)
        : menu_(menu), games_(list_games(menu.context().services.saved_games)) {}

    std::optional<SavedGameChoice> pick() {
        ChoiceList list(static_cast<int>(games_.size()));
        while (!games_.empty() && !menu_.has_left()) {
            const bool is_finished = games_[list.at()].summary && games_[list.at()].summary->outcome;
            show(list, {{"enter", is_finished ? "open" : "resume"},
                        {"p", "replay"},
                        {"v", "review"},
                        {"d", "delete"},
                        {"esc", "back"},
                        {"q", "quit"}});
            Key key = menu_.read_key(list);
            key = key.confirms() ? Key{Key::Kind::letter, ' '} : key;
            note_ = {};
            const auto* const action =
                std::ranges::find_if(saved_game_actions, [&](const auto& each) { return key.is(each.key); });
            if (action != saved_game_actions.end() && can_open(list.at())) {
                return SavedGameChoice{action->job, games_[list.at()].file};
            }
            if (key.kind == Key::Kind::escape || key.kind == Key::Kind::backspace) {
                break;
            }
            if (key.is('d')) {
                confirm_deletion(list);
            } else {
                list.press(key);
            }
        }
        return std::nullopt;
    }

    std::optional<SavedGameChoice> type() {
        while (!games_.empty()) {
            menu_.print(saved_games_table(games_));
            const auto answer = menu_.ask("Which saved game? Enter goes back.");
            if (!answer || answer->empty()) {
                break;
            }
            note_ = fmt::format("Type a number from 1 to {}.", games_.size());
            const auto number = parse_integer<std::size_t>(*answer, 1, games_.size());
            if (auto choice = number ? type_action(*number - 1) : std::nullopt; choice || menu_.has_left()) {
                return choice;
            }
            menu_.print({note_});
        }
        return std::nullopt;
    }

private:
    void show(const ChoiceList& list, const std::vector<KeyHint>& keys) const {
        constexpr int other_rows = 9;
        const Picture rows = list.draw(saved_game_rows(games_), menu_.look(), list.height());
        const int height = menu_.look().window.height - other_rows;
        menu_.show(
            "saved games",
            stack({rows, tally_table(games_).rows(0, std::max(height - rows.height() - 1, 0))}, height),
            note_, keys);
    }

    void confirm_deletion(ChoiceList& list) {
        const int at = list.at();
        note_ = {fmt::format("Delete game {}? It cannot be brought back.", at + 1), styles::accent};
        const Key answer = await_key(menu_.context().keyboard, [&] {
            show(list, {{"y", "delete"}, {"any other key", "keep it"}});
        });
        note_ = {};
        if (answer.is('y') || answer.is('Y')) {
            remove(at);
            list = ChoiceList(static_cast<int>(games_.size()));
            list.move_to(std::min(at, static_cast<int>(games_.size()) - 1));
        }
    }

    std::optional<SavedGameChoice> type_action(std::size_t index) {
        const std::string word = to_lower(menu_.ask("Type resume, replay, review or delete:").value_or(""));
        const auto* const action = std::ranges::find(saved_game_actions, word, &SavedGameAction::word);
        note_ = "Nothing was done.";
        if (word == "delete") {
            remove(index);
        } else if (action != saved_game_actions.end() && can_open(index)) {
            return SavedGameChoice{action->job, games_[index].file};
        }
        return std::nullopt;
    }

    bool can_open(std::size_t index) {
        if (!games_[index].summary) {
            note_ = {core::sentence(games_[index].summary.error().message), styles::warning};
        }
        return static_cast<bool>(games_[index].summary);
    }

    void remove(std::size_t index) {
        if (const auto removed = core::SavedGames::remove(games_[index].file); !removed) {
            note_ = {core::sentence(removed.error().message), styles::warning};
            return;
        }
        games_.erase(games_.begin() + static_cast<std::ptrdiff_t>(index));
        note_ = "Deleted.";
    }

    MenuScreen& menu_;
    std::vector<core::ListedGame> games_;
    /// What came of the last action.
    TextLine note_;
};

}  // namespace

std::optional<SavedGameChoice> choose_saved_game(MenuScreen& menu) {
    SavedGamesMenu saved(menu);
    return menu.context().uses_keys() ? saved.pick() : saved.type();
}

}  // namespace parlour::terminal
