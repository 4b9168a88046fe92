#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/board_game.hpp"
#include "games/merrills/notation.hpp"
#include "games/merrills/variant_position.hpp"
#include "games/registry.hpp"

namespace parlour::merrills {

/// A move, and what it did.
struct Turn {
    VariantMove move;
    Seat side;
    int mills_closed;
    bool flew;
};

/// Describes a legal move.
Turn describe(const VariantPosition& before, VariantMove move);

/// A mill game, in any variant and under any settings.
class Game final : public BoardGame {
public:
    static Result<Game> start(const Setup& setup);

    std::unique_ptr<Referee> clone() const override { return std::make_unique<Game>(*this); }
    Seat turn() const override { return now().turn(); }
    std::vector<std::string> legal_moves() const override;
    Result<void> play(std::string_view move) override;
    std::optional<std::string> position() const override { return to_text(now_); }
    std::vector<int> scores() const override { return {}; }
    std::vector<std::string> diagram() const override { return draw_diagram(now()); }
    Effects last_effects(std::optional<Seat> viewer) const override;

    bool allows_draw_offers() const override { return true; }
    std::optional<Seat> draw_offer() const override { return draw_offer_; }
    Result<void> offer_draw(Seat seat) override;
    Result<void> accept_draw(Seat seat) override;
    Result<void> decline_draw(Seat seat) override;

    const VariantPosition& now() const { return now_.position; }
    const Settings& settings() const { return now().settings(); }
    const Board& board() const { return now().board(); }
    std::int64_t plies_played() const { return now_.plies_played; }
    const std::vector<Turn>& turns() const { return turns_; }
    /// The legal moves, in the order in which they are listed.
    std::vector<VariantMove> choices() const;
    Result<void> play(VariantMove move);

private:
    Game(Setup setup, const NumberedPosition& start);

    void apply_endings();

    NumberedPosition now_;
    std::vector<Turn> turns_;
    std::optional<Seat> draw_offer_;
};

const GameType& game_type();

}  // namespace parlour::merrills
