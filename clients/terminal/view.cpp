#include "clients/terminal/view.hpp"

#include <algorithm>
#include <array>

#include "clients/terminal/dominoes/dominoes_view.hpp"
#include "clients/terminal/merrills/merrills_view.hpp"
#include "clients/terminal/oware/oware_view.hpp"
#include "games/registry.hpp"

namespace parlour::terminal {

Picture View::history(const Scene& scene) const {
    const std::vector<std::string>& moves = scene.game.moves();
    // A set-up position may begin with the second side.
    const bool starts_late = (moves.size() + index_of(scene.game.turn())) % 2 == 1;
    std::vector<Line> pairs;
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

std::span<const View* const> views() {
    static const std::array all{
        &merrills_view(),
        &oware_view(),
        &dominoes_view(),
    };
    return all;
}

Result<const View*> find_view(std::string_view name) {
    const auto type = find_game(name);
    if (!type) {
        return type.error();
    }
    const auto found =
        std::ranges::find(views(), (*type)->name, [](const View* view) { return view->habits().game; });
    if (found == views().end()) {
        return fail(errors::bad_value, "{} cannot be played in the terminal", (*type)->name);
    }
    return *found;
}

}  // namespace parlour::terminal
