#include <algorithm>

#include "games/oware/game.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/coach/puzzle_hunt.hpp"

namespace parlour::train {
namespace {

/// The seeds that the mover will capture in so many plies, less the opponent's, when both play for that.
/// `ends` is set if the game could end on the way, when seeds would no longer be the point.
int net_gain(const oware::Position& position, int plies, int alpha, int beta, bool& ends) {
    ends = ends || position.verdict();
    if (plies == 0 || ends) {
        return 0;
    }
    for (const oware::Move move : position.moves()) {
        const oware::Position next = position.after(move);
        const int taken = next.opponent_store() - position.mover_store();
        alpha = std::max(alpha, taken - net_gain(next, plies - 1, taken - beta, taken - alpha, ends));
        if (alpha >= beta) {
            break;
        }
    }
    return alpha;
}

/// The one move that nets at least two seeds, and two more than any other, over so many moves each.
std::optional<std::pair<std::string, int>> only_gain(const oware::Game& game, int moves) {
    constexpr int least_gain = 2;
    std::vector<int> gains;
    bool ends = false;
    for (const oware::Move move : game.choices()) {
        const oware::Position next = game.now().after(move);
        gains.push_back(next.opponent_store() - game.now().mover_store() -
                        net_gain(next, 2 * moves - 1, -oware::total_seeds, oware::total_seeds, ends));
    }
    const auto best = std::ranges::max_element(gains);
    const auto rivals = std::ranges::count_if(gains, [&](int gain) { return gain > *best - least_gain; });
    if (ends || *best < least_gain || rivals > 1) {
        return std::nullopt;
    }
    return std::pair(game.legal_moves()[best - gains.begin()], *best);
}

/// An exact search proves the gain, and it is as hard as it is far off. Full strength must find the move
/// much the best too, or the gain could be a trap.
std::optional<Find> judge_seeds(const Referee& referee) {
    constexpr int clear_gap = 150;
    constexpr search::Nodes nodes = 20'000;
    const auto& game = dynamic_cast<const oware::Game&>(referee);
    for (int moves = 1; moves <= Find::hardest && game.choices().size() > 2; ++moves) {
        if (const auto only = only_gain(game, moves)) {
            const Thought full = think(oware::game_type(), game, {.multi_pv = 2}, {.nodes = nodes});
            if (full.move() != only->first || full.lines[0].score < full.lines[1].score + clear_gap) {
                return std::nullopt;
            }
            std::vector<std::string> line = full.lines[0].pv;
            line.resize(std::min<std::size_t>(line.size(), 2 * moves - 1));
            return Find{moves, fmt::format("gain {} {}", only->second, moves), line};
        }
    }
    return std::nullopt;
}

Result<std::string> write_seed_puzzles(const StudyOptions& options, const Workers& workers) {
    constexpr std::size_t longest_game = 60;
    return hunt_puzzles({.variants = {options.game->variants.front()},
                         .is_spent = [](const Referee& game) { return game.moves().size() > longest_game; },
                         .judge = judge_seeds},
                        options, workers);
}

}  // namespace

Maker<StudyOptions> seed_puzzles_maker() {
    return {{.games = usual_puzzles}, write_seed_puzzles, [](const std::filesystem::path& file) {
                return is_puzzle_file(file, "oware");
            }};
}

}  // namespace parlour::train
