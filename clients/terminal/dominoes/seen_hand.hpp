#pragma once

#include "games/dominoes/view.hpp"
#include "games/referee.hpp"

namespace parlour::terminal {

/// One hand as one seat sees it, in place of a game whose other tiles are on another machine. It can be
/// drawn, and that seat's next play can be chosen on it.
class SeenHand final : public Referee {
public:
    explicit SeenHand(dominoes::View view)
        : view_(std::move(view)), setup_{view_.settings().rule_set().rules()} {}

    const dominoes::View& seat_view() const { return view_; }

    std::unique_ptr<Referee> clone() const override { return std::make_unique<SeenHand>(*this); }
    const Setup& setup() const override { return setup_; }
    /// Only what has been played on this copy.
    const std::vector<std::string>& moves() const override { return moves_; }
    Seat turn() const override { return view_.turn(); }
    std::vector<std::string> legal_moves() const override;
    Result<void> play(std::string_view move) override;
    Result<void> resign(Seat seat) override;
    std::string view(Seat seat) const override;
    std::optional<std::string> position() const override { return std::nullopt; }
    std::vector<int> scores() const override { return view_.settings().in_play(view_.scores()); }
    /// Only the referee knows.
    std::optional<Outcome> outcome() const override { return std::nullopt; }
    std::vector<std::string> diagram() const override;
    Result<Effects> foresee(std::string_view move) const override;

private:
    dominoes::View view_;
    Setup setup_;
    std::vector<std::string> moves_;
};

}  // namespace parlour::terminal
