#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/referee.hpp"
#include "games/registry.hpp"

namespace parlour {

/// The bookkeeping that two-seat games with nothing hidden have in common.
class BoardGame : public Referee {
public:
    const Setup& setup() const final { return setup_; }
    const std::vector<std::string>& moves() const final { return moves_; }
    Result<void> resign(Seat seat) final { return forfeit(seat, "resign"); }
    Result<void> forfeit(Seat seat, std::string_view reason) final;
    Result<Effects> foresee(std::string_view move) const final;
    std::string view(Seat seat) const final;
    std::optional<Outcome> outcome() const final { return outcome_; }

    /// The keys of the positions that could still recur, oldest first; the last is the present one.
    std::span<const std::uint64_t> recent_keys() const { return recent_keys_; }

protected:
    explicit BoardGame(Setup setup) : setup_(std::move(setup)) {}

    /// `game_over`, once it is.
    Result<void> check_in_play() const;
    void record_move(std::string move) { moves_.push_back(std::move(move)); }
    /// Returns how often the position has now occurred.
    int record_position(std::uint64_t key, int quiet_plies);
    void finish(Seat seat, Verdict verdict, std::string_view reason);

private:
    Setup setup_;
    std::vector<std::string> moves_;
    std::vector<std::uint64_t> recent_keys_;
    std::optional<Outcome> outcome_;
};

}  // namespace parlour
