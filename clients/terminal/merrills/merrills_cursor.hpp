#pragma once

#include <optional>
#include <vector>

#include "clients/terminal/kit/keys.hpp"
#include "games/merrills/game.hpp"

namespace parlour::terminal {

/// The option that an arrow reaches. One straight ahead comes before any off to the side.
inline merrills::Point nearest_point(const merrills::Board& board, merrills::Point from,
                                     merrills::Coordinates direction,
                                     const std::vector<merrills::Point>& options) {
    merrills::Point best = from;
    int least = 0;
    for (const merrills::Point option : options) {
        const int across = board.coordinates_of(option).file - board.coordinates_of(from).file;
        const int down = board.coordinates_of(option).row - board.coordinates_of(from).row;
        const int ahead = across * direction.file + down * direction.row;
        const int aside = std::abs(across * direction.row + down * direction.file);
        const int cost = aside == 0 ? ahead : 100 + ahead + 2 * aside;
        if (ahead > 0 && (best == from || cost < least)) {
            best = option;
            least = cost;
        }
    }
    return best;
}

inline std::optional<merrills::Coordinates> direction_of(const Key& key) {
    switch (key.kind) {
    case Key::Kind::up:
        return merrills::Coordinates{0, -1};
    case Key::Kind::down:
        return merrills::Coordinates{0, 1};
    case Key::Kind::left:
        return merrills::Coordinates{-1, 0};
    case Key::Kind::right:
        return merrills::Coordinates{1, 0};
    default:
        return std::nullopt;
    }
}

}  // namespace parlour::terminal
