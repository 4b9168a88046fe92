#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/dominoes/hand.hpp"
#include "games/referee.hpp"
#include "games/registry.hpp"

namespace parlour::dominoes {

/// A game of Dominoes: hand after hand, until a score reaches the target.
class Game final : public Referee {
public:
    static Result<Game> start(const Setup& setup);

    std::unique_ptr<Referee> clone() const override { return std::make_unique<Game>(*this); }
    const Setup& setup() const override { return setup_; }
    const std::vector<std::string>& moves() const override { return moves_; }
    Seat turn() const override { return now().turn; }
    std::vector<std::string> legal_moves() const override;
    Result<void> play(std::string_view move) override;
    Result<void> resign(Seat seat) override { return forfeit(seat, "resign"); }
    Result<void> forfeit(Seat seat, std::string_view reason) override;
    std::string view(Seat seat) const override;
    std::optional<std::string> position() const override { return std::nullopt; }
    std::vector<int> scores() const override { return settings().in_play(now().scores); }
    /// The reason is `target`, `resign` or that of a forfeit.
    std::optional<Outcome> outcome() const override { return outcome_; }
    /// As the seat to move sees it.
    std::vector<std::string> diagram() const override;
    /// Only the play itself, since the draws and passes that follow depend on hidden tiles.
    Result<Effects> foresee(std::string_view move) const override;
    Effects last_effects(std::optional<Seat> viewer) const override;

    const Settings& settings() const { return now().settings; }
    /// Every hand so far. The next is dealt as soon as one ends, so the last is over only when the game is.
    const std::vector<Hand>& hands() const { return hands_; }
    /// Of the last hand.
    View seat_view(Seat seat) const { return hands_.back().view(seat); }
    Result<void> play(Play play);

private:
    Game(Setup setup, const Settings& settings);

    const Position& now() const { return hands_.back().now(); }
    Result<void> check_in_play() const;
    void deal(const Settings& settings, const Scores& scores, Opener opener);
    void after_hand();

    Setup setup_;
    std::vector<std::string> moves_;
    std::vector<Hand> hands_;
    std::optional<Outcome> outcome_;
};

/// The places and the winner, with the highest merit first.
Outcome outcome_by(const Scores& merits, const Settings& settings, std::string_view reason);

const GameType& game_type();

}  // namespace parlour::dominoes
