#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "clients/core/state/clocks.hpp"
#include "clients/core/state/moment.hpp"
#include "clients/core/state/move_tree.hpp"
#include "clients/core/state/seats.hpp"
#include "records/record.hpp"

namespace parlour::errors {
inline constexpr ErrorCode nothing_to_undo{"nothing_to_undo"};
inline constexpr ErrorCode nothing_to_redo{"nothing_to_redo"};
}  // namespace parlour::errors

namespace parlour::core {

/// Why nothing before a game's last move can be taken back, if that move showed a person hidden tiles.
std::optional<std::string_view> undo_bar(const Referee& game, const Seats& seats);

/// A game's moves and variations, the place that play has reached among them, and the rules of undo. What is
/// taken back stays, as a variation.
class History {
public:
    /// At the end of the record's main line.
    History(const records::Record& record, const Seats& seats);

    const GameType& type() const { return *type_; }
    const Moment& now() const { return now_; }
    const Referee& game() const { return *now_.game; }
    const MoveTree& tree() const { return tree_; }
    records::Annotations annotations() const { return tree_.annotations(at_); }

    Result<void> play(std::string_view move);
    /// Changes the game other than by a move, as a resignation or an offer does.
    Result<void> amend(const std::function<Result<void>(Referee&)>& change);
    /// The ply that `undo` would go back to, or why it cannot.
    Result<std::size_t> undo_target(const Seats& seats, std::optional<Seat> whose = {}) const;
    /// Goes back to the last turn of that seat, or of any person. If they resigned, agreed a draw or ran out
    /// of time, it is that turn.
    Result<void> undo(const Seats& seats, std::optional<Seat> whose = {});
    /// Goes forward, by the moves last played, to a person's next turn.
    Result<void> redo(const Seats& seats);

    /// Notes the time that the last move left its seat.
    void note_time(Milliseconds time);
    /// Each seat's time as this turn began.
    std::vector<Milliseconds> times(const TimeControl& control) const;

private:
    const GameType* type_;
    /// The only person, for whom the recent moves reach back to their own.
    std::optional<Seat> watcher_;
    MoveTree tree_;
    MoveTree::NodeId at_ = MoveTree::root;
    Moment now_;
};

}  // namespace parlour::core
