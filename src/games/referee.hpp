#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/effects.hpp"
#include "games/outcome.hpp"
#include "games/seat.hpp"
#include "games/setup.hpp"

namespace parlour {

namespace errors {
inline constexpr ErrorCode game_over{"game_over"};
inline constexpr ErrorCode no_draws{"no_draws"};
inline constexpr ErrorCode no_offer{"no_offer"};
inline constexpr ErrorCode not_a_move{"not_a_move"};
}  // namespace errors

/// One whole game, in text, for two to four seats. It knows everything, hidden hands included, so a
/// player is only ever given `view`.
class Referee {
public:
    virtual ~Referee() = default;
    virtual std::unique_ptr<Referee> clone() const = 0;

    /// How the game began, with its defaults filled in. With `moves` it makes the same game again.
    virtual const Setup& setup() const = 0;
    /// The choices made so far, as the game writes them. Forced draws and passes are not among them.
    virtual const std::vector<std::string>& moves() const = 0;

    /// The seat that chooses next, or would if the game went on.
    virtual Seat turn() const = 0;
    /// In the game's own order, and empty once it is over.
    virtual std::vector<std::string> legal_moves() const = 0;
    /// Makes a move, and all that it forces. A refused move changes nothing.
    virtual Result<void> play(std::string_view move) = 0;
    /// Ends the game with that seat last.
    virtual Result<void> resign(Seat seat) = 0;

    /// All that a seat knows, as the words that follow `position` in the protocol.
    virtual std::string view(Seat seat) const = 0;
    /// The position in the game's notation, if it has one.
    virtual std::optional<std::string> position() const = 0;
    /// One for each seat, or empty in a game without scores.
    virtual std::vector<int> scores() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// A picture in ASCII, with no blank line or trailing space.
    virtual std::vector<std::string> diagram() const = 0;

    // The rest have defaults, so that a referee which was written without them still builds.

    /// What a legal move would do, as far as the seat to move can tell.
    virtual Result<Effects> foresee(std::string_view /*move*/) const { return Effects(); }
    /// What the last move did, and all that it forced, as a seat saw it; or, with none, as an onlooker did.
    virtual Effects last_effects(std::optional<Seat> /*viewer*/) const { return {}; }

    /// As `resign`, for another reason, such as `timeout`.
    virtual Result<void> forfeit(Seat seat, std::string_view /*reason*/) { return resign(seat); }

    /// Whether two seats may agree to a draw. If not, an offer or an answer is refused with `no_draws`.
    virtual bool allows_draw_offers() const { return false; }
    /// The seat whose offer stands. It lapses when the other seat moves.
    virtual std::optional<Seat> draw_offer() const { return std::nullopt; }
    virtual Result<void> offer_draw(Seat seat);
    virtual Result<void> accept_draw(Seat seat);
    virtual Result<void> decline_draw(Seat seat);

    int seats() const { return setup().rules.players; }

    /// Plays moves until one is refused, and names that move and its number.
    Result<void> play_all(std::span<const std::string> moves);

protected:
    Referee() = default;
    Referee(const Referee&) = default;
    Referee(Referee&&) = default;
    Referee& operator=(const Referee&) = default;
    Referee& operator=(Referee&&) = default;
};

}  // namespace parlour
