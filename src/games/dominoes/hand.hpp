#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "games/dominoes/position.hpp"
#include "games/dominoes/view.hpp"

namespace parlour::dominoes {

/// The seats take consecutive blocks, and the rest is drawn from the front.
using Deck = std::array<Tile, tile_count>;

/// All the chance in one hand.
struct Shuffle {
    Deck deck;
    /// The leader, where the rules draw one by lot.
    Seat lot;

    /// Hands are numbered from 1. Saved games depend on this, so its result never changes.
    static Shuffle of(std::string_view seed, int hand_number, int seats);
};

/// Who opens a hand: a given seat, or the one that its deal decides.
using Opener = std::variant<Seat, FirstLead>;

/// Who opens the hand after one that `leader` opened.
Opener opener_after(const Position& ended, Seat leader);

/// One hand from its deal, as the referee knows it.
class Hand {
public:
    /// With no leader, the highest double must be led. Refuses a deck that is not the whole set.
    static Result<Hand> deal(const Settings& settings, const Deck& deck, std::optional<Seat> leader,
                             const Scores& scores);
    static Hand deal(const Settings& settings, const Shuffle& shuffle, Opener opener, const Scores& scores);

    const Position& now() const { return now_; }
    Seat leader() const { return leader_; }
    bool is_forced() const { return is_forced_; }
    /// Every play, draw and pass, with every tile drawn.
    const std::vector<Event>& events() const { return events_; }
    /// Once the hand is over.
    std::optional<Summary> summary() const;
    View view(Seat seat) const;
    /// Of a hand that is over.
    Opener next_opener() const { return opener_after(now_, leader_); }

    /// Makes the play for the seat to move, and the draws and passes that follow.
    Result<void> play(Play play);

private:
    Hand(const Position& start, bool is_forced)
        : dealt_(start.hands),
          scores_before_(start.scores),
          leader_(start.turn),
          is_forced_(is_forced),
          now_(start) {}

    PerSeat<Tiles> dealt_;
    Scores scores_before_;
    Seat leader_;
    bool is_forced_;
    Position now_;
    std::vector<Event> events_;
};

}  // namespace parlour::dominoes
