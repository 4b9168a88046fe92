#include <algorithm>
#include <limits>

#include "clients/core/words/reasons.hpp"

namespace parlour::core {
namespace {

using ReasonKind = Reason::Kind;

/// What a move gains at once, and where its man or its last seed lands.
struct Prize {
    int amount = 0;
    std::string place;
};

Reason::Unit unit_of(const Referee& game) {
    return game.scores().empty() ? Reason::Unit::mills : Reason::Unit::seeds;
}

std::unique_ptr<Referee> played(const Referee& game, std::string_view move) {
    std::unique_ptr<Referee> next = game.clone();
    static_cast<void>(next->play(move));
    return next;
}

/// Of the move that has just been made.
Prize last_prize(const Referee& game) {
    Prize prize;
    for (const Effect& effect : game.last_effects(std::nullopt)) {
        if (const auto* const placed = std::get_if<effects::ManPlaced>(&effect)) {
            prize.place = placed->point;
        } else if (const auto* const moved = std::get_if<effects::ManMoved>(&effect)) {
            prize.place = moved->to;
        } else if (const auto* const sown = std::get_if<effects::SeedsSown>(&effect)) {
            prize.place = sown->houses.back();
        } else if (const auto* const captured = std::get_if<effects::SeedsCaptured>(&effect)) {
            prize.amount = captured->seeds;
        } else if (std::holds_alternative<effects::MillClosed>(effect)) {
            ++prize.amount;
        }
    }
    return prize;
}

Prize best_prize(const Referee& game) {
    Prize best;
    for (const std::string& move : game.legal_moves()) {
        best = std::max(best, last_prize(*played(game, move)),
                        [](const Prize& one, const Prize& other) { return one.amount < other.amount; });
    }
    return best;
}

/// What the side that has just moved can gain next, less what the reply gains, at the least.
int sure_prize(const Referee& game) {
    int least = game.outcome() ? 0 : std::numeric_limits<int>::max();
    for (const std::string& reply : game.legal_moves()) {
        const std::unique_ptr<Referee> next = played(game, reply);
        least = std::min(least, best_prize(*next).amount - last_prize(*next).amount);
        if (least <= 0) {
            return 0;
        }
    }
    return least;
}

/// The first move that is sure to gain more than it gives, on the move after.
std::optional<Prize> sure_threat(const Referee& game) {
    for (const std::string& move : game.legal_moves()) {
        if (const int amount = sure_prize(*played(game, move)); amount > 0) {
            return Prize{amount, move};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Reason> board_merit(const Referee& game, std::string_view move) {
    const std::unique_ptr<Referee> next = played(game, move);
    if (const auto outcome = next->outcome()) {
        return outcome->winner == game.turn() ? std::optional(Reason{ReasonKind::wins}) : std::nullopt;
    }
    if (const int amount = last_prize(*next).amount; amount > 0) {
        return Reason{ReasonKind::takes, amount, unit_of(game)};
    }
    if (const int amount = sure_prize(*next); amount > 0) {
        return Reason{ReasonKind::takes_next, amount, unit_of(game)};
    }
    const std::vector<std::string> moves = game.legal_moves();
    const auto gives = [&game](std::string_view each) { return best_prize(*played(game, each)).amount > 0; };
    if (!gives(move) && 2 * std::ranges::count_if(moves, gives) >= std::ssize(moves)) {
        return Reason{ReasonKind::guards, 0, unit_of(game)};
    }
    return std::nullopt;
}

std::optional<Reason> board_fault(const Referee& game, std::string_view move, std::string_view better) {
    const std::unique_ptr<Referee> next = played(game, move);
    const std::unique_ptr<Referee> instead = played(game, better);
    if (const auto outcome = next->outcome()) {
        return outcome->winner == opponent_of(game.turn()) ? std::optional(Reason{ReasonKind::loses})
                                                           : std::nullopt;
    }
    const int missed = last_prize(*instead).amount - last_prize(*next).amount;
    const Prize given = best_prize(*next);
    const int exposed = given.amount - best_prize(*instead).amount;
    if (exposed > std::max(missed, 0)) {
        return Reason{ReasonKind::exposes, given.amount, unit_of(game), given.place};
    }
    if (missed > 0) {
        return Reason{ReasonKind::misses, last_prize(*instead).amount, unit_of(game)};
    }
    if (const auto threat = sure_threat(*next); threat && !sure_threat(*instead)) {
        return Reason{ReasonKind::allows_next, threat->amount, unit_of(game), threat->place};
    }
    return std::nullopt;
}

}  // namespace parlour::core
