#pragma once

#include <cstdint>
#include <vector>

#include "games/board_game.hpp"
#include "games/oware/notation.hpp"
#include "games/oware/position.hpp"
#include "games/registry.hpp"

namespace parlour::errors {
inline constexpr ErrorCode empty_house{"empty_house"};
inline constexpr ErrorCode must_feed{"must_feed"};
inline constexpr ErrorCode grand_slam{"grand_slam"};
}  // namespace parlour::errors

namespace parlour::oware {

/// A game of Oware.
class Game final : public BoardGame {
public:
    static Result<Game> start(const Setup& setup);

    std::unique_ptr<Referee> clone() const override { return std::make_unique<Game>(*this); }
    Seat turn() const override { return now_.turn(); }
    std::vector<std::string> legal_moves() const override;
    Result<void> play(std::string_view move) override;
    std::optional<std::string> position() const override { return to_text(now_); }
    /// The stores, with each side's own row once an ending has swept it up.
    std::vector<int> scores() const override;
    std::vector<std::string> diagram() const override { return draw_diagram(now_); }
    Effects last_effects(std::optional<Seat> viewer) const override;

    /// The position, before any sweep.
    const Position& now() const { return now_; }
    std::int64_t plies_played() const { return std::ssize(moves()); }
    /// The legal moves, in the order in which they are listed.
    std::vector<Move> choices() const;

private:
    Game(Setup setup, const Position& start);

    Result<void> check_move(Move move) const;
    void apply_endings();

    /// Before the last move.
    Position before_;
    Position now_;
    bool is_swept_ = false;
};

const GameType& game_type();

}  // namespace parlour::oware
