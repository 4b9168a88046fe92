#include "clients/core/state/history.hpp"

#include "clients/core/state/clock_notes.hpp"

namespace parlour::core {

std::optional<std::string_view> undo_bar(const Referee& game, const Seats& seats) {
    const Effects done = game.last_effects(std::nullopt);
    if (find_effect<effects::HandDealt>(done) != nullptr) {
        return "A new hand has been dealt, so no earlier move can be taken back.";
    }
    if (find_effect<effects::HandEnded>(done) != nullptr) {
        return "The tiles have been turned up, so no earlier move can be taken back.";
    }
    for (const Effect& effect : done) {
        if (const auto* const drawn = std::get_if<effects::TilesDrawn>(&effect);
            drawn != nullptr && !seats[drawn->seat].is_bot) {
            return "A tile has been drawn from the boneyard, so no earlier move can be taken back.";
        }
    }
    return std::nullopt;
}

History::History(const records::Record& record, const Seats& seats)
    : type_(record.type),
      watcher_(seats.only_person()),
      tree_(record.game->moves(), record.details.annotations),
      now_(Moment::retrace(*type_, record.game->setup(), record.game->moves(), watcher_)) {
    for (const std::string& move : record.game->moves()) {
        at_ = tree_.follow(at_, move);
    }
    // With any resignation or offer that followed the last move.
    now_.game = record.game->clone();
}

Result<void> History::play(std::string_view move) {
    auto next = now_.after(move, watcher_);
    if (!next) {
        return next.error();
    }
    now_ = *std::move(next);
    at_ = tree_.follow(at_, game().moves().back());
    return {};
}

Result<void> History::amend(const std::function<Result<void>(Referee&)>& change) {
    std::unique_ptr<Referee> changed = game().clone();
    auto done = change(*changed);
    if (done) {
        now_.game = std::move(changed);
    }
    return done;
}

Result<std::size_t> History::undo_target(const Seats& seats, std::optional<Seat> whose) const {
    const std::unique_ptr<Referee> replayed = *type_->start(game().setup());
    const auto is_persons_turn = [&] {
        const Seat turn = replayed->turn();
        return !replayed->outcome() && !seats[turn].is_bot && whose.value_or(turn) == turn;
    };
    std::optional<std::size_t> target;
    std::string_view last_bar;
    for (const std::string& move : game().moves()) {
        target = is_persons_turn() ? replayed->moves().size() : target;
        static_cast<void>(replayed->play(move));
        if (const auto bar = undo_bar(*replayed, seats)) {
            target.reset();
            last_bar = *bar;
        }
    }
    if (game().outcome() && is_persons_turn()) {
        return game().moves().size();
    }
    if (!target) {
        return fail(errors::nothing_to_undo, "there is nothing to take back{}{}",
                    last_bar.empty() ? "" : ". ", last_bar);
    }
    return *target;
}

Result<void> History::undo(const Seats& seats, std::optional<Seat> whose) {
    const auto target = undo_target(seats, whose);
    if (!target) {
        return target.error();
    }
    at_ = *target == 0 ? MoveTree::root : tree_.path_to(at_)[*target - 1];
    now_ = Moment::retrace(*type_, game().setup(), std::span(game().moves()).first(*target), watcher_);
    return {};
}

Result<void> History::redo(const Seats& seats) {
    const auto goes_on = [this] { return !tree_[at_].children.empty() && !game().outcome(); };
    if (!goes_on()) {
        return fail(errors::nothing_to_redo, "there is nothing to play again");
    }
    Result<void> played;
    do {
        played = play(tree_[tree_[at_].children.front()].move);
    } while (played && goes_on() && seats[game().turn()].is_bot);
    return played;
}

void History::note_time(Milliseconds time) {
    tree_.set_comment(at_, with_time(tree_[at_].comment, time));
}

std::vector<Milliseconds> History::times(const TimeControl& control) const {
    std::vector<Milliseconds> left(game().seats(), control.base);
    const std::vector<Seat> movers = movers_of(*type_, game());
    const std::vector<MoveTree::NodeId> path = tree_.path_to(at_);
    for (std::size_t ply = 0; ply < path.size(); ++ply) {
        Milliseconds& time = left[index_of(movers[ply])];
        time = time_in_comment(tree_[path[ply]].comment).value_or(time);
    }
    return left;
}

}  // namespace parlour::core
