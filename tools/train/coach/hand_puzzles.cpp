#include <algorithm>

#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "players/dominoes/determinizer.hpp"
#include "tools/train/coach/deal_solver.hpp"
#include "tools/train/coach/makers.hpp"
#include "tools/train/coach/puzzle_hunt.hpp"

namespace parlour::dominoes {
namespace {

/// The play that ends the hand with the best lead in every deal, each played perfectly by all.
std::optional<Play> best_in_every_deal(const View& view, const Deals& deals) {
    // In hundredths of a pip, on average over the deals.
    constexpr std::int64_t clear_gap = 500;
    const Determinizer determinizer(view, deals);
    train::DealSolver<World> solver;
    const std::vector<Play> plays = view.plays();
    std::optional<Play> answer;
    std::int64_t gaps = 0;
    for (std::uint64_t number = 0; number < deals.count(); ++number) {
        Random unused(0);
        const World world = determinizer.world_of(deals.position(deals.at(number), unused));
        std::vector<int> leads;
        for (const Play play : plays) {
            World next = world;
            next.play(play);
            leads.push_back(solver.solve(next) * (world.side() == 0 ? 1 : -1));
        }
        const Play best = plays[std::ranges::max_element(leads) - leads.begin()];
        std::ranges::sort(leads, std::greater());
        if (leads[0] == leads[1] || answer.value_or(best) != best) {
            return std::nullopt;
        }
        answer = best;
        gaps += leads[0] - leads[1];
    }
    return gaps * pips_per_point(view.settings()) >= clear_gap * static_cast<std::int64_t>(deals.count())
               ? answer
               : std::nullopt;
}

/// It is harder the more tiles are left, and when the answer is not what a level would play.
std::optional<train::Find> judge_hand(const Referee& referee) {
    constexpr std::uint64_t most_deals = 4000;
    constexpr int most_tiles = 12;
    const View view = dynamic_cast<const Game&>(referee).seat_view(referee.turn());
    int tiles = 0;
    for (const Seat seat : view.settings().each_seat()) {
        tiles += view.hand_size(seat);
    }
    if (view.drawable() > 0 || tiles > most_tiles || size_of(view.hand()) < 2) {
        return std::nullopt;
    }
    const Deals deals = *Deals::of(view);
    const auto answer = deals.count() <= most_deals ? best_in_every_deal(view, deals) : std::nullopt;
    if (!answer) {
        return std::nullopt;
    }
    const auto misses = [&](int level) {
        return train::think(game_type(), referee, {.level = level}).move() != to_text(*answer) ? 1 : 0;
    };
    return train::Find{
        1 + std::clamp((tiles - 3) / 3, 0, 2) + misses(1) + misses(3), "hand", {to_text(*answer)}};
}

/// All come from a game's first hand, which a few moves retrace.
Result<std::string> write_hand_puzzles(const train::StudyOptions& options, const Workers& workers) {
    return train::hunt_puzzles(
        {.variants = {"all_fives", "block", "all_fives", "partnership", "all_fives", "draw"},
         .is_spent = [](const Referee& game) { return dynamic_cast<const Game&>(game).hands().size() > 1; },
         .judge = judge_hand},
        options, workers);
}

}  // namespace
}  // namespace parlour::dominoes

parlour::train::Maker<parlour::train::StudyOptions> parlour::train::hand_puzzles_maker() {
    return {{.games = usual_puzzles}, dominoes::write_hand_puzzles, [](const std::filesystem::path& file) {
                return is_puzzle_file(file, "dominoes");
            }};
}
