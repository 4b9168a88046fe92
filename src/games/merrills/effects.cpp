#include <algorithm>

#include "games/merrills/game.hpp"
#include "games/merrills/mills.hpp"

namespace parlour::merrills {

Effects Game::last_effects(std::optional<Seat> /*viewer*/) const {
    if (turns_.empty()) {
        return {};
    }
    const Turn& last = turns_.back();
    const std::string to(board().name_of(last.move.to()));
    Effects done;
    if (last.move.is_placement()) {
        done.emplace_back(effects::ManPlaced{last.side, to});
    } else {
        done.emplace_back(
            effects::ManMoved{last.side, std::string(board().name_of(last.move.from())), to, last.flew});
    }
    for (const std::vector<std::string>& mill : named_mills(board(), now().force(last.side).men)) {
        if (std::ranges::count(mill, to) > 0) {
            done.emplace_back(effects::MillClosed{last.side, mill});
        }
    }
    for (const Point taken : {last.move.taken(), last.move.second_taken()}) {
        if (taken != Point::none) {
            done.emplace_back(effects::ManTaken{last.side, std::string(board().name_of(taken))});
        }
    }
    return done;
}

}  // namespace parlour::merrills
