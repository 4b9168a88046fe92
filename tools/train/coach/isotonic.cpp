#include "tools/train/coach/isotonic.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "search/units.hpp"

namespace parlour::train {
namespace {

/// Neighbouring scores that are given one chance.
struct Pool {
    WinCount count;
    double score_sum;

    double score() const { return score_sum / count.positions; }
    double chance() const { return players::Chances::whole * count.wins / count.positions; }
};

/// By pooling adjacent violators. Their chances rise from none to all.
std::vector<Pool> rising_pools(WinCounts counts) {
    counts[-search::winning_cycle.value] = {1, 0};
    counts[search::winning_cycle.value] = {1, 1};
    std::vector<Pool> pools;
    for (const auto& [score, count] : counts) {
        Pool pool{count, score * count.positions};
        for (; !pools.empty() && pools.back().chance() >= pool.chance(); pools.pop_back()) {
            pool.count.positions += pools.back().count.positions;
            pool.count.wins += pools.back().count.wins;
            pool.score_sum += pools.back().score_sum;
        }
        pools.push_back(pool);
    }
    return pools;
}

}  // namespace

players::ChanceCurve fit_curve(const WinCounts& counts) {
    using players::ChanceCurve;
    // Where few games are decided, the likeliest curve is a cliff, which would call a slip a blunder.
    constexpr int steepest = 20;
    const std::vector<Pool> pools = rising_pools(counts);
    ChanceCurve curve{};
    for (std::size_t point = 0; point < curve.scores.size(); ++point) {
        const int win = ChanceCurve::wins[point];
        const auto above =
            std::ranges::lower_bound(pools.begin() + 1, pools.end() - 1, win, {}, &Pool::chance);
        const Pool& below = above[-1];
        const double share = (win - below.chance()) / (above->chance() - below.chance());
        int& score = curve.scores[point];
        score = static_cast<int>(std::lround(std::lerp(below.score(), above->score(), share)));
        if (point > 0) {
            score = std::max(score,
                             curve.scores[point - 1] + 1 + (win - ChanceCurve::wins[point - 1]) / steepest);
        }
    }
    return curve;
}

}  // namespace parlour::train
