#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/seat.hpp"

namespace parlour::core {

/// How well a bot plays: 1 to 5, or `max`, which the protocol calls 0; or else at a rating.
struct Level {
    static constexpr int lowest_rating = 100;

    int number = 3;
    std::optional<int> elo;
    /// Whether the rating is still to be taken from the player's own.
    bool follows_player = false;

    static constexpr Level max() { return {0}; }
    static constexpr Level rated(int rating) { return {.elo = rating}; }
    /// `3` or `max`; `1200` or `auto`; or any of those.
    static Result<Level> parse_level(std::string_view text);
    static Result<Level> parse_rating(std::string_view text);
    static Result<Level> parse(std::string_view text);

    bool is_max() const { return number == 0; }
    std::string text() const { return is_max() ? "max" : std::to_string(elo.value_or(number)); }
    /// `level 3` or `Elo 1200`.
    std::string name() const { return (elo ? "Elo " : "level ") + text(); }

    friend bool operator==(Level, Level) = default;
};

/// Who sits in one seat.
struct Occupant {
    /// The game's name for the seat, such as `White`.
    std::string side;
    /// A person's own name, if they gave one.
    std::string name;
    /// A person's is that of a bot which takes their seat over.
    Level level;
    bool is_bot = false;

    /// The name, or else the side.
    const std::string& label() const { return name.empty() ? side : name; }
};

/// Who sits at the table, and what to call them.
class Seats {
public:
    Seats(std::vector<Occupant> occupants, bool has_teams)
        : occupants_(std::move(occupants)), has_teams_(has_teams) {}

    const Occupant& operator[](Seat seat) const { return occupants_[index_of(seat)]; }
    Occupant& operator[](Seat seat) { return occupants_[index_of(seat)]; }
    std::vector<Seat> all() const;
    std::vector<Seat> bots() const;
    std::vector<Seat> people() const;
    std::optional<Seat> only_person() const;
    bool has_bot_at_max() const;

    bool has_teams() const { return has_teams_; }
    Seats with_teams(bool has_teams) const { return {occupants_, has_teams}; }
    /// A seat without a partner is its own.
    Seat partner_of(Seat seat) const { return has_teams_ ? seat_at(index_of(seat) ^ 2) : seat; }
    bool are_on_one_side(Seat seat, Seat other) const { return other == seat || other == partner_of(seat); }

    /// The seat that is spoken to: that of the only person, unless they have a name.
    std::optional<Seat> you() const;
    /// `You`, or the label.
    std::string name(Seat seat) const { return seat == you() ? "You" : (*this)[seat].label(); }
    /// With the partner's, if there is one.
    std::string team_name(Seat seat) const;
    /// `your`, or `White's`.
    std::string possessive(Seat seat) const { return seat == you() ? "your" : name(seat) + "'s"; }
    /// `You win`, or `White wins`.
    std::string does(Seat seat, std::string_view verb) const;

private:
    std::vector<Occupant> occupants_;
    bool has_teams_;
};

}  // namespace parlour::core
