#include "clients/terminal/view/game_view.hpp"

#include <algorithm>

namespace parlour::terminal {

Picture GameView::history(const Scene& scene) const {
    const std::vector<std::string>& moves = scene.game.moves();
    // A set-up position may begin with the second side.
    const bool starts_late = (moves.size() + index_of(scene.game.turn())) % 2 == 1;
    std::vector<TextLine> pairs;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const bool is_first_side = (index % 2 == 0) != starts_late;
        if (is_first_side || index == 0) {
            pairs.emplace_back(fmt::format("{}.{}", pairs.size() + 1, is_first_side ? "" : " ..."),
                               styles::faint);
        }
        pairs.back().add(" " + moves[index]);
    }
    return flow(pairs, scene.width(), 2);
}

int name_column(const core::Seats& seats) {
    int widest = 7;
    for (const Seat seat : seats.all()) {
        widest = std::max(widest, TextLine(seats.name(seat)).width());
    }
    return widest + 1;
}

}  // namespace parlour::terminal
