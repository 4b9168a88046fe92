#include "players/tablebase_ranks.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace parlour::players {

TablebaseRanks::TablebaseRanks(std::vector<TablebaseRank> ratings) : ratings_(std::move(ratings)) {
    std::ranges::stable_sort(ratings_, std::greater(), &TablebaseRank::merit);
}

void TablebaseRanks::shape(search::Plan& plan) const {
    if (is_empty()) {
        return;
    }
    const int least_shown = ratings_[std::min(plan.variations, ratings_.size()) - 1].merit;
    plan.moves.clear();
    for (const TablebaseRank& rating : ratings_) {
        if (!is_exact() || rating.merit >= least_shown) {
            plan.moves.push_back(rating.move);
        }
    }
    // The search's own order might leave out a move of more merit.
    if (is_exact() && least_shown < ratings_.front().merit) {
        plan.variations = plan.moves.size();
    }
}

std::vector<search::RootLine> TablebaseRanks::amended(std::span<const search::RootLine> found) const {
    std::vector<search::RootLine> variations(found.begin(), found.end());
    if (!is_exact()) {
        return variations;
    }
    const auto rating_of = [this](const search::RootLine& variation) {
        return *std::ranges::find(ratings_, variation.line[0],
                                  [](const TablebaseRank& rating) { return rating.move.code; });
    };
    for (search::RootLine& variation : variations) {
        const search::Score known = *rating_of(variation).score;
        const bool sees_the_end = search::is_mate(variation.score) && search::is_decisive(known) &&
                                  (variation.score > 0) == (known > 0);
        variation.score = sees_the_end ? variation.score : known;
    }
    std::ranges::stable_sort(variations, std::greater(),
                             [&](const search::RootLine& each) { return rating_of(each).merit; });
    return variations;
}

}  // namespace parlour::players
