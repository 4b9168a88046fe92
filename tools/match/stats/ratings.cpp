#include "tools/match/stats/ratings.hpp"

#include <algorithm>
#include <cmath>

#include <boost/math/tools/toms748_solve.hpp>

#include "tools/match/stats/matrix.hpp"

namespace parlour::match {
namespace {

using Ratings = std::vector<std::optional<Estimate>>;
/// Engines' indices.
using Group = std::vector<std::size_t>;

struct CrossTable {
    /// The games that the row won from the column, a draw counting half.
    Matrix won;
    Matrix rounds;

    CrossTable(std::size_t engines, const std::deque<Meeting>& meetings) : won(engines), rounds(engines) {
        for (const Meeting& meeting : meetings) {
            won(meeting.first, meeting.second) += meeting.points / 2.0;
            won(meeting.second, meeting.first) += (meeting.possible - meeting.points) / 2.0;
            rounds(meeting.second, meeting.first) = ++rounds(meeting.first, meeting.second);
        }
    }
};

/// The strongly connected parts of "scored against".
std::vector<Group> find_groups(Matrix reaches) {
    const std::size_t engines = reaches.size();
    for (std::size_t via = 0; via < engines; ++via) {
        for (std::size_t from = 0; from < engines; ++from) {
            for (std::size_t to = 0; to < engines; ++to) {
                reaches(from, to) =
                    std::max(reaches(from, to), std::min(reaches(from, via), reaches(via, to)));
            }
        }
    }
    std::vector<Group> groups;
    for (std::size_t engine = 0; engine < engines; ++engine) {
        const auto own = std::ranges::find_if(groups, [&](const Group& group) {
            return reaches(engine, group[0]) > 0 && reaches(group[0], engine) > 0;
        });
        (own == groups.end() ? groups.emplace_back() : *own).push_back(engine);
    }
    return groups;
}

/// One group's Bradley-Terry fit.
class GroupFit {
public:
    GroupFit(const CrossTable& table, const Group& group)
        : group_(group), elo_(group.size()), covariance_(group.size()) {
        constexpr int most_steps = 500;
        for (int step = 0; step < most_steps && improve(table) > 1e-7; ++step) {
        }
    }

    /// By place in the group, with a mean of zero.
    const std::vector<double>& elo() const { return elo_; }

    /// The 95% errors of the differences from one member, or from the mean: a sandwich estimate over rounds.
    std::vector<double> errors(const std::deque<Meeting>& meetings, std::optional<std::size_t> base) const {
        std::vector<double> variance(group_.size());
        double rounds = 0;
        for (auto next = meetings.begin(); next != meetings.end(); ++rounds) {
            std::vector<double> surplus(group_.size());
            for (const auto round = next->round; next != meetings.end() && next->round == round; ++next) {
                add_surplus(*next, surplus);
            }
            const std::vector<double> pull = covariance_.times(surplus);
            for (std::size_t member = 0; member < group_.size(); ++member) {
                variance[member] += std::pow(pull[member] - (base ? pull[*base] : 0), 2);
            }
        }
        for (std::size_t member = 0; member < group_.size(); ++member) {
            // A few rounds show too little spread, and one shows none, so one round's worth is assumed.
            variance[member] =
                z95 * elo_per_logit * std::sqrt(variance[member] + model_variance(member, base) / rounds);
        }
        return variance;
    }

    std::size_t place_of(std::size_t engine) const {
        return std::ranges::find(group_, engine) - group_.begin();
    }

private:
    /// One step of Newton's method. Returns its length.
    double improve(const CrossTable& table) {
        const std::size_t size = group_.size();
        std::vector<double> surplus(size);
        Matrix information(size);
        for (std::size_t one = 0; one < size; ++one) {
            for (std::size_t other = 0; other < size; ++other) {
                const double won = table.won(group_[one], group_[other]);
                const double games = won + table.won(group_[other], group_[one]);
                const double expected = expected_score(elo_[one] - elo_[other]);
                surplus[one] += won - games * expected;
                information(one, one) += games * expected * (1 - expected);
                // Only differences are determined; the 1 pins the mean.
                information(one, other) += 1 - games * expected * (1 - expected);
            }
        }
        covariance_ = information.inverse();
        const std::vector<double> step = covariance_.times(surplus);
        const double length = std::max(std::ranges::max(step), -std::ranges::min(step));
        for (std::size_t member = 0; member < size; ++member) {
            elo_[member] += elo_per_logit * step[member] / std::max(length, 1.0);
        }
        return length;
    }

    void add_surplus(const Meeting& meeting, std::vector<double>& surplus) const {
        const std::size_t first = place_of(meeting.first);
        const std::size_t second = place_of(meeting.second);
        if (first < group_.size() && second < group_.size()) {
            const double extra =
                (meeting.points - meeting.possible * expected_score(elo_[first] - elo_[second])) / 2;
            surplus[first] += extra;
            surplus[second] -= extra;
        }
    }

    /// What the variance would be if all games were independent and none were drawn.
    double model_variance(std::size_t member, std::optional<std::size_t> base) const {
        const double own = covariance_(member, member);
        return base ? own + covariance_(*base, *base) - 2 * covariance_(member, *base)
                    : own - 1 / static_cast<double>(group_.size() * group_.size());
    }

    const Group& group_;
    std::vector<double> elo_;
    Matrix covariance_;
};

void rate_main_group(const CrossTable& table, const Group& group, const std::deque<Meeting>& meetings,
                     std::optional<std::size_t> anchor, Ratings& ratings) {
    const GroupFit fit(table, group);
    const auto base = anchor ? std::optional(fit.place_of(*anchor)) : std::nullopt;
    const std::vector<double> errors = fit.errors(meetings, base);
    for (std::size_t member = 0; member < group.size(); ++member) {
        const bool is_zero = member == base || group.size() == 1;
        ratings[group[member]] = Estimate{fit.elo()[member] - (base ? fit.elo()[*base] : 0),
                                          is_zero ? std::nullopt : std::optional(errors[member])};
    }
}

/// Bounds a group by its sweeps of rated engines, or by theirs of it. False if there were none.
bool bound_group(const CrossTable& table, const Group& group, Estimate::Kind kind, Ratings& ratings) {
    struct Sweep {
        double rounds;
        double lead;
    };
    const bool is_above = kind == Estimate::Kind::at_least;
    const double sign = is_above ? 1 : -1;
    const GroupFit fit(table, group);
    std::vector<Sweep> sweeps;
    for (const std::size_t engine : group) {
        for (std::size_t other = 0; other < ratings.size(); ++other) {
            const auto& rating = ratings[other];
            const bool is_footing = rating && (rating->kind == Estimate::Kind::value || rating->kind == kind);
            if (is_footing && (is_above ? table.won(engine, other) : table.won(other, engine)) > 0) {
                sweeps.push_back(
                    {table.rounds(engine, other), fit.elo()[fit.place_of(engine)] - rating->value});
            }
        }
    }
    if (sweeps.empty()) {
        return false;
    }
    const auto surprise = [&](double shift) {
        double log_chance = 0;
        for (const Sweep& sweep : sweeps) {
            log_chance += sweep.rounds * std::log(expected_score(sign * (sweep.lead + shift)));
        }
        return log_chance - std::log(bound_chance);
    };
    constexpr double reach = 20'000;
    std::uintmax_t steps = 200;
    const double shift = boost::math::tools::toms748_solve(
                             surprise, -sweeps[0].lead - reach, -sweeps[0].lead + reach,
                             [](double low, double high) { return high - low < 1e-6; }, steps)
                             .first;
    for (std::size_t member = 0; member < group.size(); ++member) {
        ratings[group[member]] = Estimate{.value = fit.elo()[member] + shift, .kind = kind};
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
    const std::vector<Group> groups = find_groups(table.won);
    const auto claim = [&](const Group& group) {
        return std::tuple(std::ranges::count(group, anchor), group.size(),
                          std::ranges::count(group, meetings[0].second));
    };
    rate_main_group(table, *std::ranges::max_element(groups, {}, claim), meetings, anchor, ratings);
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
