#include "clients/terminal/play/timeline.hpp"

#include <algorithm>

namespace parlour::terminal {
namespace {
constexpr std::size_t longest_log = 12;
}  // namespace

Moment Moment::retrace(const GameType& type, const Referee& game, std::size_t plies,
                       std::optional<Seat> watcher) {
    const std::span moves = std::span(game.moves()).first(plies);
    const std::size_t unlogged = plies - std::min(plies, longest_log);
    // These moves have been played once, so none is refused.
    std::unique_ptr<Referee> start = *type.start(game.setup());
    static_cast<void>(start->play_all(moves.first(unlogged)));
    Moment moment{std::move(start)};
    for (const std::string& move : moves.subspan(unlogged)) {
        moment = *moment.after(move, watcher);
    }
    if (plies == game.moves().size()) {
        // With any resignation or offer that followed the last move.
        moment.game = game.clone();
    }
    return moment;
}

Result<Moment> Moment::after(std::string_view move, std::optional<Seat> watcher) const {
    std::unique_ptr<Referee> next = game->clone();
    if (const auto played = next->play(move); !played) {
        return played.error();
    }
    return followed_by(std::move(next), watcher);
}

Moment Moment::followed_by(std::shared_ptr<const Referee> next, std::optional<Seat> watcher) const {
    Moment moment{std::move(next), recent};
    moment.recent.push_back({game, moment.game});
    const auto own = std::find_if(moment.recent.rbegin(), moment.recent.rend(),
                                  [&](const Ply& ply) { return ply.seat() == watcher; });
    const std::size_t unread = watcher ? own - moment.recent.rbegin() + 1 : 0;
    const std::size_t kept =
        std::min({std::max<std::size_t>(unread, game->seats()), longest_log, moment.recent.size()});
    moment.recent.erase(moment.recent.begin(), moment.recent.end() - static_cast<std::ptrdiff_t>(kept));
    return moment;
}

void History::keep(Moment turn) {
    turns_.resize(reached_++);
    turns_.push_back(std::move(turn));
}

void History::forget() {
    turns_.clear();
    reached_ = 0;
}

std::optional<Moment> History::undo() {
    return reached_ > 1 ? std::optional(turns_[--reached_ - 1]) : std::nullopt;
}

std::optional<Moment> History::redo() {
    return reached_ < turns_.size() ? std::optional(turns_[reached_++]) : std::nullopt;
}

}  // namespace parlour::terminal
