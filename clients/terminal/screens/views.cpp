#include "clients/terminal/screens/views.hpp"

#include <algorithm>
#include <array>

#include "clients/terminal/dominoes/dominoes_view.hpp"
#include "clients/terminal/merrills/merrills_view.hpp"
#include "clients/terminal/oware/oware_view.hpp"

namespace parlour::terminal {

std::span<const GameView* const> views() {
    static const std::array all{
        &merrills_view(),
        &oware_view(),
        &dominoes_view(),
    };
    return all;
}

Result<const GameView*> find_view(std::string_view name) {
    const auto type = find_game(name);
    if (!type) {
        return type.error();
    }
    const auto found =
        std::ranges::find(views(), (*type)->name, [](const GameView* view) { return view->traits().game; });
    if (found == views().end()) {
        return fail(errors::bad_value, "{} cannot be played in the terminal", (*type)->name);
    }
    return *found;
}

}  // namespace parlour::terminal
