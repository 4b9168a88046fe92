#include "clients/terminal/view/list_picker.hpp"

#include <algorithm>

#include "clients/core/words/narration.hpp"

namespace parlour::terminal {

ListPicker::ListPicker(const Referee& game)
    : moves_(game.legal_moves()), list_(static_cast<int>(moves_.size())) {
    for (const std::string& legal : moves_) {
        entries_.push_back(TextLine(legal, styles::strong).add("  " + core::describe_move(game, legal)));
    }
}

Reaction ListPicker::press(const Key& key) {
    if (key.confirms()) {
        return {.move = move()};
    }
    if (key.is('v')) {
        shows_live_ = !shows_live_;
    } else if (list_.press(key)) {
        shows_live_ = false;
    } else if (key.digit()) {
        return {.note = fmt::format("The list has no number {}.", key.letter)};
    } else {
        return Reaction::ignored();
    }
    return {};
}

Reaction ListPicker::click(Target target) {
    return target >= first_piece ? click_piece(target - first_piece) : Reaction{.move = moves_[target]};
}

void ListPicker::point_at(std::string_view move) {
    list_.move_to(static_cast<int>(std::ranges::find(moves_, move) - moves_.begin()));
    shows_live_ = false;
}

std::vector<KeyHint> ListPicker::hints() const {
    return {{"arrows", "move"}, {"enter", "play"}, {"v", shows_live_ ? "preview" : "as it is"}};
}

std::vector<KeyHint> list_keys() {
    return {{"arrows, tab, home, end", "walk the list; the picture shows what the move would do"},
            {"a number", "go to that entry"},
            {"enter, space, click", "play"},
            {"v", "see the game as it stands, or the preview again"}};
}

}  // namespace parlour::terminal
