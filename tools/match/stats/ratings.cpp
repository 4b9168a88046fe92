#include "tools/match/stats/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include <boost/math/tools/toms748_solve.hpp>

#include "tools/match/stats/bradley_terry.hpp"

namespace parlour::match {
namespace {

using Ratings = std::vector<std::optional<Estimate>>;

/// Whether each engine scored against each other, directly or through others (Warshall's algorithm).
std::vector<std::vector<bool>> scored_against(const CrossTable& table) {
    const std::size_t engines = table.engines();
    std::vector reaches(engines, std::vector<bool>(engines));
    for (std::size_t from = 0; from < engines; ++from) {
        for (std::size_t to = 0; to < engines; ++to) {
            reaches[from][to] = table(from, to).points() > 0;
        }
    }
    for (std::size_t via = 0; via < engines; ++via) {
        for (std::vector<bool>& from : reaches) {
            for (std::size_t to = 0; to < engines && from[via]; ++to) {
                from[to] = from[to] || reaches[via][to];
            }
        }
    }
    return reaches;
}

std::vector<Group> find_groups(const CrossTable& table) {
    const auto reaches = scored_against(table);
    std::vector<Group> groups;
    for (std::size_t engine = 0; engine < table.engines(); ++engine) {
        const auto own = std::ranges::find_if(groups, [&](const Group& group) {
            return reaches[engine][group[0]] && reaches[group[0]][engine];
        });
        (own == groups.end() ? groups.emplace_back() : *own).push_back(engine);
    }
    return groups;
}

/// Rounds that were all won, and the winner's lead in Elo before any shift.
struct Sweep {
    double rounds;
    double lead;
};

/// How far every lead must move for the sweeps, taken together, to have a chance of `bound_chance`.
double shift_to_bound(const std::vector<Sweep>& sweeps) {
    const auto excess = [&](double shift) {
        double log_chance = 0;
        for (const Sweep& sweep : sweeps) {
            log_chance += sweep.rounds * std::log(expected_score(sweep.lead + shift));
        }
        return log_chance - std::log(bound_chance);
    };
    constexpr double reach = 20'000;
    std::uintmax_t steps = 200;
    return boost::math::tools::toms748_solve(
               excess, -sweeps[0].lead - reach, -sweeps[0].lead + reach,
               [](double low, double high) { return high - low < 1e-6; }, steps)
        .first;
}

/// Bounds a group by its sweeps of rated engines, or by theirs of it. False if there were none.
bool bound_group(const CrossTable& table, const Group& group, Estimate::Kind kind, Ratings& ratings) {
    const bool is_above = kind == Estimate::Kind::at_least;
    const double sign = is_above ? 1 : -1;
    const std::vector<Estimate> within = fit_bradley_terry(table, group);
    std::vector<Sweep> sweeps;
    for (std::size_t member = 0; member < group.size(); ++member) {
        for (std::size_t other = 0; other < ratings.size(); ++other) {
            const auto& rating = ratings[other];
            const Sample& won = is_above ? table(group[member], other) : table(other, group[member]);
            if (rating && (rating->kind == Estimate::Kind::value || rating->kind == kind) &&
                won.points() > 0) {
                // The other's rating is taken at the end of its interval that claims least.
                sweeps.push_back({static_cast<double>(won.rounds()),
                                  sign * (within[member].value - rating->value) + rating->error.value_or(0)});
            }
        }
    }
    if (sweeps.empty()) {
        return false;
    }
    const double shift = shift_to_bound(sweeps);
    for (std::size_t member = 0; member < group.size(); ++member) {
        const double margin = shift - within[member].error.value_or(0);
        ratings[group[member]] = Estimate{.value = within[member].value + sign * margin, .kind = kind};
    }
    return true;
}

}  // namespace

Ratings fit_ratings(std::size_t engines, const std::deque<Meeting>& meetings,
                    std::optional<std::size_t> anchor) {
    Ratings ratings(engines);
    if (meetings.empty()) {
        return ratings;
    }
    const CrossTable table(engines, meetings);
    const std::vector<Group> groups = find_groups(table);
    // The scale is set by the anchor's group, or else the largest, or else that of the first opponent.
    const Group& main_group = *std::ranges::max_element(groups, {}, [&](const Group& group) {
        return std::tuple(std::ranges::count(group, anchor), group.size(),
                          std::ranges::count(group, meetings[0].second));
    });
    const std::vector<Estimate> fitted = fit_bradley_terry(table, main_group, anchor);
    for (std::size_t member = 0; member < main_group.size(); ++member) {
        ratings[main_group[member]] = fitted[member];
    }
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const Group& group : groups) {
            for (const auto kind : {Estimate::Kind::at_least, Estimate::Kind::at_most}) {
                has_grown |= !ratings[group[0]] && bound_group(table, group, kind, ratings);
            }
        }
    }
    return ratings;
}

}  // namespace parlour::match
