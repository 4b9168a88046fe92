#pragma once

#include <memory>
#include <span>
#include <string>

#include "clients/terminal/company.hpp"
#include "clients/terminal/kit/style.hpp"
#include "games/referee.hpp"

namespace parlour::terminal {

/// One move, as the game before and after it.
struct Ply {
    std::shared_ptr<const Referee> before;
    std::shared_ptr<const Referee> after;

    Seat seat() const { return before->turn(); }
    const std::string& move() const { return after->moves().back(); }
};

/// All that a view draws from.
struct Scene {
    const Referee& game;
    /// The last round, oldest first.
    std::span<const Ply> recent;
    const Company& company;
    /// Whose side of the table it is seen from.
    Seat viewer;
    Look look;

    int width() const { return look.window.width; }
};

}  // namespace parlour::terminal
