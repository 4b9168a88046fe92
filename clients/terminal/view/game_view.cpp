#include "clients/terminal/view/game_view.hpp"

#include <algorithm>

#include "protocol/commands.hpp"

namespace parlour::terminal {

Result<core::Moment> GameView::seen_game(const Rules& rules, std::string_view words) const {
    const auto [start, moves] = protocol::SetPosition::from(words);
    const std::string_view position = trim(std::string_view(start).substr(first_word(start).size()));
    const Setup setup{rules, position.empty() ? std::nullopt : std::optional(std::string(position))};
    const auto game = type().start(setup);
    const auto played = game ? (*game)->play_all(type().split_moves(moves)) : game.error();
    return played ? Result(core::Moment::retrace(type(), setup, (*game)->moves())) : played.error();
}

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
