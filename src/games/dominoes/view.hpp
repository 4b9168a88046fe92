#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"
#include "games/dominoes/event.hpp"
#include "games/dominoes/scoring.hpp"
#include "games/dominoes/settings.hpp"
#include "games/dominoes/table.hpp"

namespace parlour::dominoes {

/// How a hand ended. The tiles left are turned up for all to see.
struct Summary {
    Ending ending;
    PerSeat<Tiles> tiles_left;
    Award award;
    /// With the award.
    Scores scores;

    friend bool operator==(const Summary&, const Summary&) = default;
};

/// All that one seat knows of one hand. It holds no hidden tile, and nothing that leads to one.
class View {
public:
    /// What the seat knows before the first play.
    struct Start {
        Settings settings;
        Seat seat;
        Seat leader;
        Scores scores;
        Tiles hand;
        /// Whether the leader must lead the highest double that was dealt, or else the heaviest tile.
        bool is_forced = false;

        /// Refuses a forced lead that the rules or the seat's own tiles contradict.
        Result<void> check() const;
    };

    explicit View(const Start& start);

    const Start& start() const { return start_; }
    const Settings& settings() const { return start_.settings; }
    Seat seat() const { return start_.seat; }
    const std::vector<Event>& events() const { return events_; }

    /// The seat's own tiles.
    Tiles hand() const { return hand_; }
    /// The tiles in other hands and in the boneyard.
    Tiles unseen() const { return all_tiles & ~hand_ & ~played_; }
    /// The tiles that a forced lead shows were dealt to nobody.
    Tiles undealt() const;
    int hand_size(Seat seat) const { return hand_sizes_[seat]; }
    /// With the reserve.
    int boneyard_size() const { return boneyard_size_; }
    int drawable() const { return boneyard_size_ - settings().reserve; }
    const Table& table() const { return table_; }
    /// With the points made in play, and without the award for the tiles left.
    const Scores& scores() const { return scores_; }
    /// The seat that plays, draws or passes next. Once the hand is over, the one that did so last.
    Seat turn() const { return turn_; }
    std::optional<Ending> ending() const { return ending_; }
    /// The referee shows this with a finished hand. It is not part of the view's text.
    const std::optional<Summary>& summary() const { return summary_; }

    /// This seat's legal plays, in the game's order. None unless it is to move.
    std::vector<Play> plays() const;
    /// Why this seat may not make the play, if it may not.
    Result<void> check(Play play) const;
    /// The view just after one of `plays`, before anyone answers it.
    View after(Play play) const;

    /// Adds the next event, whose seat and points it fills in. Refuses one that contradicts what the seat
    /// has seen. Whether the other seats' draws and passes agree with each other takes a count of the deals.
    Result<void> add(const Event& event);

private:
    friend class Hand;

    Result<void> check_seen_play(Play play) const;
    Result<void> check_draw_or_pass(const Event& event) const;
    void record(Event event);

    Start start_;
    std::vector<Event> events_;
    Tiles hand_;
    Tiles played_ = 0;
    PerSeat<int> hand_sizes_;
    int boneyard_size_;
    Table table_;
    Scores scores_;
    Seat turn_;
    int passes_ = 0;
    std::optional<Ending> ending_;
    std::optional<Summary> summary_;
};

}  // namespace parlour::dominoes
