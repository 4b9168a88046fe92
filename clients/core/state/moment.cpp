#include "clients/core/state/moment.hpp"

#include <algorithm>

#include "records/record_format.hpp"

namespace parlour::core {
namespace {
constexpr std::size_t longest_log = 12;
}  // namespace

Moment Moment::retrace(const GameType& type, const Setup& setup, std::span<const std::string> moves,
                       std::optional<Seat> watcher) {
    const std::size_t unlogged = moves.size() - std::min(moves.size(), longest_log);
    // These moves have been played once, so none is refused.
    std::unique_ptr<Referee> start = *type.start(setup);
    static_cast<void>(start->play_all(moves.first(unlogged)));
    Moment moment{std::move(start)};
    for (const std::string& move : moves.subspan(unlogged)) {
        moment = *moment.after(move, watcher);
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

std::vector<Seat> movers_of(const GameType& type, const Referee& game) {
    const std::unique_ptr<Referee> replayed = *type.start(game.setup());
    std::vector<Seat> movers;
    for (const std::string& move : game.moves()) {
        movers.push_back(replayed->turn());
        static_cast<void>(replayed->play(move));
    }
    return movers;
}

std::vector<std::string> move_numbers(const GameType& type, const Referee& game) {
    std::vector<std::string> numbers;
    for (const records::NumberedMove& move : records::format_of(type).numbered_moves(game).moves) {
        numbers.push_back(
            fmt::format("{}{}", move.number, move.shares_number && !type.has_deals ? "..." : "."));
    }
    return numbers;
}

}  // namespace parlour::core
