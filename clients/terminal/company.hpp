#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/seat.hpp"

namespace parlour::terminal {

/// How well a bot plays: 1 to 5, or `max`, which the protocol calls 0.
struct Level {
    int number = 3;

    static Result<Level> parse(std::string_view text);
    bool is_max() const { return number == 0; }
    std::string text() const { return is_max() ? "max" : std::to_string(number); }

    friend bool operator==(Level, Level) = default;
};

/// Who sits at the table.
class Company {
public:
    struct Player {
        /// The game's name for the seat, such as `White`.
        std::string side;
        /// A person's is the level of their hints.
        Level level;
        bool is_bot = false;
    };

    explicit Company(std::vector<Player> players) : players_(std::move(players)) {}

    const Player& operator[](Seat seat) const { return players_[index_of(seat)]; }
    Player& operator[](Seat seat) { return players_[index_of(seat)]; }
    std::vector<Seat> seats() const;
    std::vector<Seat> bots() const;
    std::vector<Seat> people() const;
    /// The seat of the person, if there is just one.
    std::optional<Seat> you() const;
    /// Whether any bot, or anyone's hints, are at level max.
    bool uses_max() const;

    /// `You`, or the side.
    std::string name(Seat seat) const { return seat == you() ? "You" : (*this)[seat].side; }
    /// `your`, or `White's`.
    std::string possessive(Seat seat) const { return seat == you() ? "your" : (*this)[seat].side + "'s"; }
    /// `You win`, or `White wins`.
    std::string does(Seat seat, std::string_view verb) const;

private:
    std::vector<Player> players_;
};

}  // namespace parlour::terminal
