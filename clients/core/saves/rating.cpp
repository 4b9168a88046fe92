#include "clients/core/saves/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

#include "protocol/ratings.hpp"
#include "protocol/scales.hpp"

namespace parlour::core {
namespace {

int rating_of_level(Level level, const RuleSet& rules) {
    return level.elo.value_or(
        protocol::rating_of_step(protocol::skill_ratings(rules.game().name, rules.variant().name),
                                 level.number * protocol::skill_per_level));
}

Rating first_rating(const std::string& person, const RuleSet& rules) {
    constexpr double unknown = 350;
    return {person, &rules.variant(), rating_of_level({}, rules) / 2.0, unknown};
}

/// A side is as strong as the mean of its seats, and scores the share of its rivals that it finished ahead
/// of.
void add_game(Rating& rating, const GameSummary& game) {
    // A person's strength changes, so the rating never stops moving.
    constexpr double least_deviation = 55;
    const Seats& seats = game.seats;
    const Seat person = *seats.only_person();
    double rivals = 0;
    double theirs = 0;
    double points = 0;
    for (const Seat seat : seats.all()) {
        if (!seats.are_on_one_side(seat, person)) {
            const int behind = game.outcome->places[index_of(seat)] - game.outcome->places[index_of(person)];
            rivals += 1;
            theirs += rating_of_level(seats[seat].level, game.rules);
            points += 0.5 + 0.5 * std::clamp(behind, -1, 1);
        }
    }
    const double share = seats.has_teams() ? 0.5 : 1;
    const double ours =
        share * rating.elo + (1 - share) * rating_of_level(seats[seats.partner_of(person)].level, game.rules);
    constexpr double odds_per_elo = std::numbers::ln10 / 400;
    const double expected = 1 / (1 + std::exp((theirs / rivals - ours) * odds_per_elo));
    const double slope = share * odds_per_elo;
    const double variance =
        1 / (1 / (rating.deviation * rating.deviation) + slope * slope * expected * (1 - expected));
    rating.change = std::max(variance * slope * (points / rivals - expected), -rating.elo);
    rating.elo += rating.change;
    rating.deviation = std::max(std::sqrt(variance), least_deviation);
    ++rating.games;
}

auto find_rating(std::vector<Rating>& ratings, const std::string& person, const RuleSet& rules) {
    return std::ranges::find_if(ratings, [&](const Rating& each) {
        return each.person == person && each.variant == &rules.variant();
    });
}

}  // namespace

std::string Rating::text(bool is_ascii) const {
    return fmt::format("{:.0f} {} {:.0f}", elo, is_ascii ? "+/-" : "±", 2 * deviation);
}

bool is_rated(const GameSummary& game) {
    return game.outcome && game.is_unaided && game.seats.only_person() && !game.seats.has_bot_at_max();
}

std::vector<Rating> rate_people(std::span<const ListedGame> games) {
    std::vector<Rating> ratings;
    for (const ListedGame& listed : std::views::reverse(games)) {
        if (const Result<GameSummary>& game = listed.summary; game && is_rated(*game)) {
            const std::string person = game->seats.name(*game->seats.only_person());
            const auto known = find_rating(ratings, person, game->rules);
            add_game(
                known != ratings.end() ? *known : ratings.emplace_back(first_rating(person, game->rules)),
                *game);
        }
    }
    return ratings;
}

Rating rating_of(const std::string& person, const RuleSet& rules, std::span<const ListedGame> games) {
    std::vector<Rating> ratings = rate_people(games);
    const auto known = find_rating(ratings, person, rules);
    return known != ratings.end() ? *known : first_rating(person, rules);
}

int top_rating(const RuleSet& rules) {
    return protocol::rung_ratings(rules.game().name, rules.variant().name).back().elo;
}

Result<void> settle_ratings(Seats& seats, const RuleSet& rules, const SavedGames& saved) {
    const auto peoples_rating = [&] {
        const std::vector<ListedGame> games = list_games(saved);
        std::vector<std::string> people;
        for (const Seat seat : seats.people()) {
            people.push_back(seats.name(seat));
        }
        people.resize(std::max<std::size_t>(people.size(), 1), "You");
        double sum = 0;
        for (const std::string& person : people) {
            sum += rating_of(person, rules, games).elo;
        }
        const int rounded = 10 * static_cast<int>(std::lround(sum / static_cast<double>(10 * people.size())));
        return Level::rated(std::clamp(rounded, Level::lowest_rating, top_rating(rules)));
    };
    std::optional<Level> peoples;
    for (const Seat seat : seats.all()) {
        Level& level = seats[seat].level;
        if (level.follows_player) {
            peoples = peoples ? peoples : peoples_rating();
            level = *peoples;
        } else if (level.elo > top_rating(rules)) {
            return fail(errors::bad_value,
                        "the ratings of {} run from {} to {}, not to {}; level max is stronger still",
                        rules.variant().title, Level::lowest_rating, top_rating(rules), *level.elo);
        }
    }
    return {};
}

}  // namespace parlour::core
