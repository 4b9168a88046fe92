#include "clients/core/coach/prospect.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "clients/core/engines/scores.hpp"

namespace parlour::core {
namespace {

using protocol::InfoScore;

int chance_in(const protocol::Info& info) {
    constexpr double score_per_odds = 200;
    if (const auto wdl = info.wdl) {
        return sure_win * (2 * wdl->win + wdl->draw) / (2 * (wdl->win + wdl->draw + wdl->loss));
    }
    const double odds =
        std::clamp(score_value(info.score.value_or(InfoScore())) / score_per_odds, -20.0, 20.0);
    return static_cast<int>(std::lround(sure_win / (1 + std::exp(-odds))));
}

}  // namespace

std::string percent_text(int chance) {
    return fmt::format("{}%", (100 * chance + sure_win / 2) / sure_win);
}

std::string change_text(int change) {
    return (change < 0 ? "-" : "+") + percent_text(std::abs(change));
}

Prospect Prospect::of(const protocol::Info& info, const GameType& type, const Referee& game) {
    Prospect prospect{chance_in(info), info.score};
    // What follows a play with hidden tiles is a guess, and to try it on the referee would tell of them.
    const std::vector<std::string> moves = type.split_moves(join(info.pv));
    const std::unique_ptr<Referee> ahead = game.clone();
    for (const std::string& move :
         std::span(moves).first(std::min<std::size_t>(moves.size(), type.has_deals ? 1 : 12))) {
        if (!ahead->play(move)) {
            break;
        }
        prospect.line.push_back(ahead->moves().back());
    }
    return prospect;
}

Prospect Prospect::ended(const Outcome& outcome, Seat seat) {
    if (!outcome.winner) {
        return {};
    }
    // A side that has won with no move of its own is told apart by the chance.
    return {outcome.places[index_of(seat)] == 1 ? sure_win : 0, InfoScore{InfoScore::Unit::mate, 0}};
}

Prospect Prospect::before(const std::string& move) const {
    Prospect earlier{sure_win - chance, score, {move}};
    earlier.line.insert(earlier.line.end(), line.begin(), line.end());
    if (const auto moves = mate()) {
        earlier.score->value = chance == 0 ? 1 - *moves : -std::max(*moves, 1);
    } else if (score) {
        earlier.score->value = -std::clamp<std::int64_t>(score->value, -winning_score, winning_score);
    }
    return earlier;
}

std::optional<int> Prospect::mate() const {
    constexpr std::int64_t furthest = 999;
    return score && score->unit == InfoScore::Unit::mate
               ? std::optional(static_cast<int>(std::clamp(score->value, -furthest, furthest)))
               : std::nullopt;
}

bool Prospect::is_better_than(const Prospect& other) const {
    if (chance != other.chance) {
        return chance > other.chance;
    }
    return mate() > 0 && (other.mate() <= 0 || mate() < other.mate());
}

std::optional<Reason> merit_of(const GameTraits& traits, const Referee& game, const Prospect& line) {
    if (line.mate() > 1) {
        return Reason{Reason::Kind::forces_win, *line.mate()};
    }
    return traits.merit(game, line.line.front());
}

std::optional<Reason> fault_of(const GameTraits& traits, const Referee& game, const Prospect& line,
                               const Prospect& better) {
    // What happens at once teaches more than an end that is far off.
    constexpr int near = 2;
    const auto by_search = line.mate() && *line.mate() < 0
                               ? std::optional(Reason{Reason::Kind::allows_win, -*line.mate()})
                               : std::nullopt;
    auto by_rules = traits.fault(game, line.line.front(), better.line.front());
    const bool prefers_search =
        by_search && (!by_rules || (by_search->amount <= near && by_rules->kind != Reason::Kind::loses));
    return prefers_search ? by_search : by_rules;
}

}  // namespace parlour::core
